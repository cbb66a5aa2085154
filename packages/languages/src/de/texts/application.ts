import type { ApplicationPlayTexts, ApplicationTexts } from "../../en/texts/application.ts";
import { games, plural, words } from "../counts.ts";

export const playTexts: ApplicationPlayTexts = {
  locale: "de",
  yes: "Ja",
  no: "Nein",
  inLanguage: (title, language) => `${title} (${language})`,
  next: (what) => `Weiter: ${what}`,
  daily: {
    progress: (done, all) => `${done} von ${all} fertig`,
    streak: (days) => `${plural(days, { one: "Tag", other: "Tage" })} in Folge`,
    done: "Fertig",
    leftOver: (title, day) =>
      `Du hast ${title} vom ${day} nicht zu Ende gespielt. Du findest es im Archiv. Es zählt noch für deine Tage in Folge.`,
    withOthers: (streak, days) => `${streak} (mit den anderen Spielen ${days})`,
    outsideStreak: "Rätsel von früher zählen nicht für deine Tage in Folge.",
  },
  friend: { you: "Du", friend: "Dein Gegenüber" },
  match: {
    usualName: (side) => `Person ${side}`,
    rules:
      "Sucht abwechselnd ein Wort aus. Wer es errät, bekommt einen Punkt. Sonst bekommt ihn, wer es ausgesucht hat.",
    askFirst: (usual) => `Wer sucht das erste Wort aus (${usual})`,
    askSecond: (usual) => `Wer rät zuerst (${usual})`,
    sameName: "Ihr braucht zwei verschiedene Namen.",
    sets: (setter, guesser) => `${setter} gibt ein geheimes Wort ein, ${guesser} schaut weg.`,
    guesses: (name) => `${name} rät.`,
    point: (name) => `Ein Punkt für ${name}.`,
    score: (one, points, other, others) => `Stand: ${one} hat ${points}, ${other} hat ${others}.`,
    wins: (name) => `${name} gewinnt das Duell.`,
    draw: "Das Duell endet unentschieden.",
  },
  grids: {
    checkWord: "Wort prüfen",
    checkAll: "Alles prüfen",
    revealLetter: "Buchstabe zeigen",
    revealWord: "Wort zeigen",
    found: "gefunden",
  },
  noDictionary: "Für die Sprache dieser Liste gibt es kein Wörterbuch.",
  unknownGame: (name) => `Es gibt kein Spiel „${name}“.`,
  badRules: (title) => `${title} lässt sich mit diesen Regeln nicht spielen.`,
  noWordsIn: () => "In dieser Sprache gibt es keine Wörter.",
  noTheme: (theme) => `Es gibt kein Thema „${theme}“.`,
  noLevel: (language, levels) => `${language} hat nur die Stufen ${levels.join(" und ")}.`,
  dailyNeedsList: (title) => `${title} hat nur mit einem Thema oder einer eigenen Liste ein Tagesrätsel.`,
  noDaily: (title) => `Für dieses Datum gibt es kein Tagesrätsel von ${title}.`,
  conflicts: {
    "finished-elsewhere": "Dieses Spiel wurde schon in einem anderen Fenster beendet. Das Ergebnis von dort zählt.",
    "newer-version":
      "Dieses Spiel lässt sich hier nicht speichern, weil eine neuere Version von wordgames es gespeichert hat.",
  },
  canStillPlay: "Spielen geht trotzdem.",
  notOutYet: (day) => `Das Rätsel für den ${day} gibt es noch nicht.`,
  unanswered: "Es kam keine Antwort. Darum wurde nichts geändert.",
  noSuchGame: "Dieses Spiel ist hier nicht gespeichert.",
  noGame: {
    finished: (player) => `Für „${player}“ ist kein beendetes Spiel gespeichert.`,
    unfinished: (player) => `Für „${player}“ ist kein angefangenes Spiel gespeichert.`,
  },
  nothingToReview: (player) => `„${player}“ hat noch kein Spiel, das sich der Coach ansehen kann.`,
  foundAndMissed: (letter) => `„${letter}“ kann nicht im Wort stehen und zugleich falsch sein. Schau noch einmal nach.`,
};

export const texts: ApplicationTexts = {
  ...playTexts,
  menu: {
    today: "Heute",
    more: { label: "Mehr", summary: "Üben, Archiv, Coach, Personen, Einstellungen" },
    moreWithDue: (due) => `${due}; Archiv, Einstellungen`,
    archive: { label: "Archiv", summary: "Frühere Tage ansehen und Rätsel nachholen" },
  },
  practice: {
    movedOn: (word, day, isTomorrow) =>
      `Gut gemacht! „${word}“ kommt ${isTomorrow ? "morgen" : `am ${day}`} wieder dran.`,
    notDue: (word, day, isTomorrow) =>
      `„${word}“ hattest du schon richtig. Es kommt ${isTomorrow ? "morgen" : `am ${day}`} wieder dran.`,
    mastered: (word) => `„${word}“ kannst du jetzt. Du musst es nicht mehr üben.`,
    notFirstTry: (word) => `Übe „${word}“ weiter, bis du es ohne Extra-Versuch schaffst.`,
    helped: (word) => `Übe „${word}“ weiter, bis du es ohne Hilfe schaffst.`,
    missed: (word) => `Übe „${word}“ weiter.`,
    dueAgain: (word) => `„${word}“ steht wieder auf deiner Übungsliste.`,
    allMovedOn: (list) => `Für heute geschafft: ${list}`,
    allMastered: (list) => `Das kannst du jetzt: ${list}`,
    allStillDue: (list) => `Weiter üben: ${list}`,
    more: (count, language) => `${words(count)} auf ${language}`,
  },
  players: {
    title: "Personen",
    add: { label: "Neue Person", summary: "Einen Namen eingeben" },
    askName: "Dein Name",
    askNewName: (player) => `Neuer Name für „${player}“`,
    askInto: (player) => `Mit wem „${player}“ zusammenlegen`,
    played: (count) => games(count),
    isPlaying: "spielt gerade",
    none: "Hier hat noch niemand gespielt.",
    actions: {
      choose: { label: "Wählen", summary: "Ab jetzt unter diesem Namen spielen" },
      rename: { label: "Umbenennen", summary: "Den Namen ändern und die Spiele behalten" },
      merge: { label: "Zusammenlegen", summary: "Alle Spiele einer anderen Person geben" },
      export: { label: "Exportieren", summary: "Die Spiele als Datei für ein anderes Gerät speichern" },
      delete: { label: "Löschen", summary: "Die Person und alle ihre Spiele entfernen" },
    },
    askOwner: (name) => `Hier hat jemand ohne Namen gespielt. Warst du das, ${name}?`,
    ownerMeans: "Dann gehören diese Spiele und die Tage in Folge jetzt dir.",
    askMerge: (from, into) => `„${from}“ mit „${into}“ zusammenlegen?`,
    mergeMeans: (from, into) =>
      `„${into}“ bekommt alle Spiele, und „${from}“ wird gelöscht. Das lässt sich nicht rückgängig machen.`,
    askDelete: (player) => `„${player}“ löschen?`,
    deleteMeans: (count) => `Das löscht ${games(count)} für immer. Für eine Kopie zuerst „Exportieren“ wählen.`,
    renamed: (from, to) => `„${from}“ heißt jetzt „${to}“.`,
    merged: (from, into, count) => `„${into}“ hat ${games(count)} von „${from}“ bekommen.`,
    repeats: (count) => `Tagesrätsel, die beide gespielt haben: ${count}. Es zählt immer nur das erste Spiel.`,
    deleted: (player) => `„${player}“ ist gelöscht.`,
    unknown: (name) => `Niemand heißt hier „${name}“.`,
    taken: (name) => `„${name}“ gibt es schon. Wenn es dieselbe Person ist, bitte „Zusammenlegen“ wählen.`,
    samePlayer: "Das ist dieselbe Person.",
  },
  setup: {
    usual: "Normal",
    maxWrongGuesses: "Erlaubte Fehler",
    maxGuesses: "Erlaubte Versuche",
    daily: {
      label: "Rätsel",
      off: { label: "Beliebig", summary: "Jedes Mal ein neues" },
      on: { label: "Täglich", summary: "Eines pro Tag aus diesen Wörtern, für alle dasselbe" },
    },
    strict: {
      label: "Bewertung",
      off: { label: "Normal", summary: "Groß oder klein ist egal, ein anderes Wort kostet keinen Versuch" },
      on: { label: "Streng", summary: "Jeder Fehler zählt, auch bei groß und klein" },
    },
    dictation: {
      label: "Hinweise",
      off: { label: "Hinweis zeigen", summary: "Den Hinweis lesen und das Wort hören, wenn es eine Stimme gibt" },
      on: { label: "Diktat", summary: "Das Wort nur hören. Ohne Stimme erscheint der Hinweis" },
    },
    directions: {
      label: "Richtungen",
      normal: { label: "Normal", summary: "Waagerecht, senkrecht und schräg" },
      easy: { label: "Leicht", summary: "Nur waagerecht und senkrecht" },
      hard: { label: "Schwer", summary: "In alle acht Richtungen, auch rückwärts" },
    },
    cluesOnly: {
      label: "Liste",
      off: { label: "Wörter", summary: "Die gesuchten Wörter sind zu sehen" },
      on: { label: "Hinweise", summary: "Nur der Hinweis zu jedem Wort ist zu sehen" },
    },
    realWords: {
      label: "Versuche",
      off: { label: "Alle Buchstaben", summary: "Auch erfundene Wörter gelten als Versuch" },
      on: { label: "Echte Wörter", summary: "Das Wort muss in der Liste oder im Wörterbuch stehen" },
    },
  },
  importing: {
    sameName: (name, path) =>
      `„${name}“ aus ${path} ist vielleicht jemand anderes als „${name}“ hier. Die Spiele wurden zusammengelegt.`,
    namesake: (name, path, player) =>
      `„${name}“ aus ${path} heißt jetzt „${player}“. Jemand mit demselben Namen hat dasselbe Rätsel anders gespielt.`,
    nameless: "Spiele ohne Namen stehen unter dem Namen ihrer Datei oder ihres Ordners.",
    heldBy: (name, path, player) => `Die Spiele von „${name}“ aus ${path} sind schon hier. Sie gehören „${player}“.`,
    repeats: (player, count) =>
      `„${player}“ hatte ${count} dieser Tagesrätsel schon gespielt. Beide Spiele bleiben, aber nur das erste zählt.`,
    askSame: (name, path, player) => `Ist „${name}“ aus ${path} dieselbe Person wie „${player}“ hier?`,
    bothPlayed: "Beide haben dasselbe Tagesrätsel gespielt. Ist es dieselbe Person, zählt nur das erste Spiel.",
    onlyTheName: "Die beiden haben kein Spiel gemeinsam. Bei Nein bleiben es zwei Personen.",
    wasRenamed: "Eine der beiden Personen hieß früher wie die andere.",
    askNameless: (count, path) =>
      `${path} enthält ${games(count)} ohne Namen. Als ${count === 1 ? "eigenes Spiel" : "eigene Spiele"} übernehmen?`,
    askYou: (name) => `Ist „${name}“ der eigene Name?`,
    youMeans: "Dann gilt dieser Name ab jetzt auch hier.",
    mayBe: (name, player) =>
      `Wenn „${name}“ und „${player}“ dieselbe Person sind, bitte unter „Personen“ zusammenlegen.`,
    unfinished: (count) => `Ausgelassen: ${plural(count, { one: "angefangenes Spiel", other: "angefangene Spiele" })}.`,
    tryAgain: "Sobald das behoben ist, bitte noch einmal importieren. Kein Spiel zählt doppelt.",
  },
};
