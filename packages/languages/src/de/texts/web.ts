import type { PlayTexts, WebTexts } from "../../en/texts/web.ts";
import { number, plural } from "../counts.ts";

export const playTexts: PlayTexts = {
  close: "Schließen",
  loading: "Lädt …",
  play: {
    keyboard: "Tastatur",
    enter: "Enter",
    erase: "Löschen",
    solve: "Lösen",
    wholeWord: "Das ganze Wort",
    severalLetters: "Gib bitte nur einen Buchstaben ein. Das ganze Wort rätst du mit „Lösen“.",
    bank: "Eines davon ist das Wort",
    wrongWords: "Falsche Wörter",
    askGiveUp: "Dieses Spiel aufgeben?",
    giveUpMeans: "Du siehst dann das Wort, und das Spiel zählt als verloren.",
    playOn: "Weiterspielen",
    clueField: "Ein Hinweis, wenn du magst",
    begin: "Los",
    check: "Prüfen",
    hear: "Anhören",
    slower: "Langsamer",
    voice: "Stimme",
    noVoice: "Dieses Gerät kann das Wort nicht vorlesen. Darum bekommst du einen Hinweis.",
    lookFirst: "Merk dir das Wort. Dann verdecke es und schreib es.",
    ready: "Verdecken",
    typingHelp: "Drück auf die Tasten hier oder nimm deine eigene Tastatur.",
  },
  grids: {
    clues: "Hinweise",
    words: "Gesuchte Wörter",
    answer: "Deine Antwort",
    previous: "Voriger Hinweis",
    next: "Nächster Hinweis",
    filled: "ausgefüllt",
    reveal: "Zeigen",
    countsAsHelp: "Prüfen oder Zeigen zählt als Hilfe bei diesem Wort.",
    larger: "Kästchen vergrößern",
    whole: "Das ganze Gitter zeigen",
    place: (place, length, letter) => `Buchstabe ${place} von ${length}: ${letter}.`,
    choosing: "Zieh über ein Wort, oder tippe auf den ersten und den letzten Buchstaben.",
    chosen: (letters) => `Ausgewählt: ${letters}.`,
    hinted: (entry) => `Ein gepunkteter Kreis zeigt, wo „${entry}“ beginnt.`,
    wordStarts: "hier beginnt ein Wort",
    helped: "mit Hilfe",
    missed: "nicht gefunden",
    giveUpMeans: "Du siehst dann alle Wörter, und das Spiel zählt als verloren.",
    tapping:
      "Tippe auf ein Kästchen oder einen Hinweis und schreib los. Tippe noch einmal auf das Kästchen, um zwischen waagerecht und senkrecht zu wechseln.",
    crosswordKeys:
      "Die Pfeiltasten bewegen den Cursor, die Leertaste wechselt die Richtung. Enter springt zum nächsten Wort mit Lücken.",
    tabbing: "Tab und Umschalt+Tab wechseln den Hinweis. Escape verlässt das Gitter.",
    marks:
      "Ein falscher Buchstabe ist durchgestrichen, ein richtiger hat einen Haken. Ein gezeigter hat eine ausgefüllte Ecke.",
    searchKeys:
      "Auf der Tastatur bewegst du dich mit den Pfeiltasten und drückst beim ersten und letzten Buchstaben Enter oder die Leertaste. Escape bricht ab.",
    zooming:
      "Sind die Kästchen klein, vergrößert sie die Lupe. Dann verschiebst du das Gitter durch Ziehen und wählst durch Tippen.",
  },
  result: {
    playSame: "Spiel dasselbe Spiel:",
    playEndedOn: "Spiel dasselbe Wort, ohne die fiesen Tricks:",
    copied: "Kopiert. Füge es in eine Nachricht ein.",
    copyByHand: "Kopiere das und schick es jemandem.",
    playMore: "Noch ein Spiel",
    nextWord: "Nächstes Wort",
  },
};

export const texts: WebTexts = {
  ...playTexts,
  game: "Spiel",
  back: "Zurück",
  home: "Alle Spiele",
  notSaving:
    "Dieser Browser kann nichts speichern, weil sein Speicher gesperrt oder voll ist. Spielen geht trotzdem. Neue Spiele, Listen und Codes können aber beim Schließen der Seite verloren gehen.",
  problem: {
    title: "Das hat nicht geklappt",
    notLoaded:
      "Dieser Teil wurde nicht geladen. Bitte das Internet prüfen. Sobald es wieder da ist, versucht es die Seite noch einmal.",
    broken: (detail) =>
      `Mit dem Spiel stimmt etwas nicht, oder dieser Browser ist zu alt dafür. Der Browser meldet: ${detail}`,
    reload: "Noch einmal",
    tooOld: (browsers) =>
      `Dieser Browser ist zu alt für die Spiele. Bitte aktualisieren. Nötig ist mindestens einer von diesen: ${browsers}.`,
    notStarted:
      "Die Spiele sind nicht gestartet. Nötig sind JavaScript und beim ersten Mal auch Internet. Bitte die Seite neu laden.",
    noPage: "Hier gibt es nichts. Vielleicht fehlt ein Stück vom Link.",
  },
  menu: {
    games: "Spiel, so oft du willst",
    options: (title) => `${title} anders spielen`,
    play: "Spielen",
    code: { label: "Geteiltes Rätsel", summary: "Füge den Code ein, den du bekommen hast" },
    teacher: { label: "Eigene Wörter", summary: "Aus einer Liste ein Spiel für die Klasse machen" },
  },
  archive: { earlier: "Voriger Monat", later: "Nächster Monat" },
  statistics: {
    daysPlayed: "Gespielte Tage",
    earlier: "Ältere Spiele",
    noGames: "Spiel ein Spiel zu Ende, dann steht es hier.",
  },
  settings: {
    useName: "Hinzufügen",
    offline: {
      fetching: "Die Spiele werden auf dieses Gerät kopiert. Danach laufen sie auch ohne Internet.",
      ready: "Die Spiele laufen auf diesem Gerät auch ohne Internet.",
      failed:
        "Vorerst geht es nur mit Internet, weil sich eine Datei nicht auf dieses Gerät kopieren ließ. Wenn das so bleibt, bitte denen Bescheid sagen, die diese Seite betreiben.",
      unavailable:
        "Hier geht es nur mit Internet. Zum Spielen ohne Internet muss die Adresse mit https beginnen, und der Browser muss der Seite das Speichern erlauben.",
    },
    privacy: "Es gibt kein Konto und kein Tracking. Nichts verlässt dieses Gerät.",
    licences: "Lizenzen",
  },
  transfer: {
    title: "Sicherung",
    about:
      "Spiele und Einstellungen sind nur in diesem Browser gespeichert, ebenso die Listen, die Klasse und die Codes einer Lehrkraft. „Exportieren“ packt alles in eine Datei. „Importieren“ öffnet diese Datei, hier oder auf einem anderen Gerät.",
    safari: "Safari löscht nach sieben Tagen ohne Besuch alles, was diese Seite gespeichert hat.",
    saveBackup: "Sicherung speichern",
    export: "Exportieren",
    import: "Importieren",
    imported: (player, added, alreadyThere) =>
      `${player}: ${plural(added, { one: "Spiel", other: "Spiele" })} hinzugefügt, ${number(alreadyThere)} schon vorhanden.`,
    unfinished: (count) => `${plural(count, { one: "angefangenes Spiel", other: "angefangene Spiele" })} hinzugefügt.`,
    settingsTaken: "Die Einstellungen wurden hinzugefügt.",
    listsTaken: (count) => `Hinzugefügte Wortlisten: ${number(count)}.`,
    copiesTaken: (count) => `Als Kopie hinzugefügte Wortlisten, weil sie von denen hier abweichen: ${number(count)}.`,
    codesTaken: (count) => `Hinzugefügte Ergebniscodes: ${number(count)}.`,
    classTaken: "Weitere Angaben zur Klasse wurden hinzugefügt, etwa die Namen.",
    nothingNew: "Diese Datei enthält nichts Neues.",
    working: "Einen Moment. Bitte die Seite offen lassen …",
    failed: (detail) => `Das hat nicht geklappt. Der Browser meldet: ${detail}`,
    tooLarge: (megabytes) => `Diese Datei ist zu groß. Erlaubt sind ${megabytes} MB.`,
    noRoom: "Dieser Browser kann keine Spiele speichern, weil sein Speicher gesperrt oder voll ist.",
    unreadable: (games) =>
      `Ausgelassen, weil beschädigt oder aus einer neueren Version: ${plural(games, { one: "Spiel", other: "Spiele" })}.`,
    problems: {
      newer: "Diese Datei stammt von einer neueren Version von wordgames.",
      damaged:
        "Diese Datei ist beschädigt oder wurde verändert. Darum wurde nichts hinzugefügt. Bitte noch einmal exportieren.",
      other: "In dieser Datei sind keine Spiele. Bitte eine wählen, die mit „Exportieren“ gemacht wurde.",
    },
  },
  coach: {
    howToMark: "Füge jeden Versuch hinzu und drück auf die Kacheln, bis sie wie in deinem Rätsel aussehen.",
    howToSpell: "Gib das Wort ein, mit _ für jeden verdeckten Buchstaben.",
    guess: (row) => `Versuch ${row}`,
    add: "Hinzufügen",
    removeRow: (row) => `Zeile ${row} entfernen`,
    pattern: "Das Wort bisher",
    missed: "Falsche Buchstaben",
    ask: "Coach fragen",
    thinking: "Denkt nach …",
    played: (guess) => `Ich habe „${guess}“ probiert`,
  },
};
