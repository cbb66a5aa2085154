import type { MenusPart } from "../../translation.ts";
import { agree, letters, number, plural, pupils, words, wordsDative } from "../counts.ts";

const playsOf = (count: number, listSize: number): string =>
  `Spielt ${number(count)} von ${wordsDative(listSize)} der Liste`;

export const menus: MenusPart = {
  menu: {
    resume: (title) => ({ label: "Weiterspielen", summary: `Setze deine Runde ${title} fort` }),
    daily: { label: "Tagesrätsel", summary: "Für alle gleich, einmal am Tag" },
    statistics: { label: "Statistik", summary: "Deine Siege, Serien und schwersten Wörter" },
    player: (name) => ({ label: "Wer spielt?", summary: `Du spielst als „${name}“: Name wechseln` }),
    practise: { label: "Üben", summary: "Schreib die Wörter, die du verpasst hast" },
    history: { label: "Verlauf", summary: "Geh ein altes Spiel mit dem Coach durch" },
    coach: { label: "Coach", summary: "Hilfe bei einem Rätsel, das du woanders spielst" },
    report: { label: "Klassenbericht", summary: "Jedes Kind, Wort für Wort" },
    settings: { label: "Einstellungen", summary: "Sprachen, Bild, schwerer Modus und Anzeige" },
    usualLength: (length, count, listSize) => ({ label: letters(length), summary: playsOf(count, listSize) }),
    anyLength: (count, listSize) => ({ label: "Je nach Wort", summary: playsOf(count, listSize) }),
    dailyStatus: {
      new: "Noch nicht gespielt",
      playing: "Begonnen: Spiel weiter",
      won: "Gewonnen",
      lost: "Verloren",
      quit: "Aufgegeben",
    },
    questions: { mode: "Modus", theme: "Thema", level: "Stufe", length: "Länge" },
    modes: {
      classic: { label: "Klassisch", summary: "Die üblichen Regeln" },
      fair: { label: "Fair", summary: "Das Wort steht in einer Auswahl und ist immer zu finden" },
      hard: { label: "Schwer", summary: "Gefundene Buchstaben musst du weiter benutzen" },
      evil: { label: "Fies", summary: "Kein Wort steht fest: Das Spiel weicht dir aus" },
      twoPlayers: { label: "Zu zweit", summary: "Ein Duell: Ihr gebt abwechselnd das Wort vor" },
    },
    anyTheme: { label: "Alle", summary: "Wörter aller Art" },
    themeSummary: (count) => `${words(count)} mit Hinweisen`,
    levels: {
      normal: { label: "Normal", summary: "Wörter aus dem Alltag" },
      easy: { label: "Leicht", summary: "Nur die häufigsten Wörter" },
      hard: { label: "Selten", summary: "Seltenere Wörter" },
    },
  },
  settings: {
    names: {
      player: { label: "Wer spielt?", summary: "Wem diese Spiele gehören" },
      lang: { label: "Wörter", summary: "Die Sprache der Wörter" },
      "ui-lang": { label: "Texte", summary: "Die Sprache der Menüs und Meldungen" },
      figure: { label: "Bild", summary: "Was bei Fehlern gezeichnet wird" },
      hard: { label: "Schwerer Modus", summary: "Gefundene Buchstaben sind Pflicht" },
      look: { label: "Aussehen", summary: "Hell oder dunkel" },
      animation: { label: "Animation", summary: "Kacheln einzeln umdrehen" },
      "high-contrast": { label: "Hoher Kontrast", summary: "Kacheln in Blau und Orange, kein grauer Text" },
      ascii: { label: "Nur ASCII", summary: "Mit einfachen Zeichen zeichnen" },
      "screen-reader": { label: "Screenreader", summary: "Sätze statt Bilder" },
    },
    values: {
      gallows: "Galgen",
      snowman: "Schneemann",
      flower: "Blume",
      system: "Automatisch",
      light: "Hell",
      dark: "Dunkel",
      on: "An",
      off: "Aus",
    },
    notASetting: (name, names) => `Die Einstellung „${name}“ gibt es nicht. Es gibt ${names.join(", ")}.`,
    notAValue: (name, values) => `Die Einstellung ${name} hat einen dieser Werte: ${values.join(", ")}.`,
  },
  statistics: {
    figures: {
      played: "Gespielt",
      won: "Gewonnen",
      streak: "Siegesserie",
      bestStreak: "Beste Serie",
      dailyStreak: "Tage in Folge",
      daily: "Tagesrätsel",
      practice: "Andere Spiele",
      bestScore: "Punkterekord",
      assisted: "Siege mit Hilfe",
      missed: "Oft verpasst",
    },
    won: (count, percent) => `${number(count)} (${percent} %)`,
    dailyStreak: (days, best) =>
      plural(days, { one: "Tag", other: "Tage" }) + (best > days ? ` (Rekord: ${best})` : ""),
    wonOfPlayed: (won, played) => `${number(won)} von ${number(played)} gewonnen`,
    histograms: { guesses: "Siege nach Versuchen", wrong: "Siege nach Fehlern" },
    allGames: "Alle Spiele",
    heading: (player) => `Statistik für ${player}`,
    everyone: (players) => `Alle (${plural(players, { one: "Person", other: "Personen" })})`,
    noGames: (player) =>
      player === undefined ? "Noch hat niemand ein Spiel beendet." : `${player} hat noch kein Spiel beendet.`,
    today: "heute",
    nextPuzzle: (hours, minutes) =>
      `Das nächste Rätsel kommt in ${[hours && plural(hours, { one: "Stunde", other: "Stunden" }), minutes && plural(minutes, { one: "Minute", other: "Minuten" })].filter(Boolean).join(" und ")}.`,
    stillToPlay: (titles) => `Heute noch offen: ${titles.join(", ")}.`,
    allPlayed: "Du hast alle Rätsel von heute gespielt.",
  },
  practice: {
    due: (count) => `${words(count)} ${agree(count, { one: "ist", other: "sind" })} dran`,
    nextDue: (day, isTomorrow) =>
      `Nichts zu üben. Das nächste Wort kommt ${isTomorrow ? "morgen" : `am ${day}`} wieder`,
    nothingToPractise: "Nichts zu üben. Wörter, die du verpasst oder mit Hilfe löst, kommen hier wieder",
  },
  report: {
    title: "Klassenbericht",
    scope: (pupilCount, wordCount, lists, days) =>
      `${pupils(pupilCount)}, die schwächsten Ergebnisse zuerst, und ${words(wordCount)}, die schwersten zuerst.` +
      (lists.length > 0
        ? ` Aus ${lists.slice(0, 3).join(", ")}${lists.length > 3 ? " und weiteren Listen" : ""}.`
        : "") +
      (days ? ` Gespielt ${days[0] === days[1] ? `am ${days[0]}` : `vom ${days[0]} bis ${days[1]}`}.` : ""),
    pupil: "Kind",
    results: {
      right: "auf Anhieb richtig",
      helped: "mit Hilfe richtig",
      missed: "nicht geschafft",
      unplayed: "nicht gespielt",
    },
    misspellings: "Häufigste Schreibfehler",
    nothing: "Noch hat niemand ein Spiel beendet.",
    cut: (pupilCount, wordCount) => `Hier ist nur Platz für ${pupils(pupilCount)} und ${words(wordCount)}.`,
  },
};
