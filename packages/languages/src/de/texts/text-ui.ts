import type { TextUiTexts } from "../../en/texts/text-ui.ts";
import { agree, entries, letters, lettersObject, number, plural, words } from "../counts.ts";

export const texts: TextUiTexts = {
  warning: (text) => `Achtung: ${text}`,
  play: {
    gameNumber: (title, number) => `${title}, Spiel ${number}`,
    playingAs: (player) => `(du spielst als ${player})`,
    commands: (commands) => `Befehle: ${commands}`,
    wholeWord: "WORT",
    meaning: (definition) => `Bedeutung: ${definition}`,
    orNext: (next, question) => `[Enter-Taste] ${next}. ${question}`,
    anyLength: "Mit --any-length kommen auch die kürzeren und längeren Wörter dran.",
  },
  board: {
    word: (drawn) => `Wort: ${drawn}`,
    letters,
    toFind: "Noch zu finden:",
    hiddenLetter: "_ ist ein verdeckter Buchstabe",
    wordLength: (count) => `Das Wort hat ${lettersObject(count)}.`,
    legend: "(G richtig, Y woanders, - nicht dabei)",
    bank: (words) => `Auswahl: ${words}`,
    absent: (absent) => `Nicht im Wort: ${absent}`,
  },
  menu: {
    moreWays: { label: "Anders spielen", summary: "Faires Learndle, fiese Spiele, zu zweit, Themen, Stufen" },
    game: "Spiel",
    chooseOrQuit: (count) => `1 bis ${count} wählen, oder q zum Beenden`,
    chooseOrBack: (count) => `1 bis ${count} wählen, oder q für zurück`,
    notOffered: "Das steht nicht im Menü.",
    goOn: "Weiter mit Enter",
    askDay: "Gib einen Tag ein, < oder > für einen anderen Monat, q für zurück",
    askPath: "Wo liegt die Datei",
  },
  statistics: { everyone: "Für die Spiele von allen: wordgames stats --all" },
  history: {
    earlier: { label: "Ältere", summary: "Die Spiele davor" },
    howToChoose: "Für den Rückblick gib die Nummer an: wordgames review 1",
  },
  report: {
    noGames: "Zu diesen Wörtern und Tagen gibt es kein beendetes Spiel.",
    cut: (words) =>
      `Hier ist nur Platz für ${agree(words, { one: "das schwerste Wort", other: `die ${words} schwersten Wörter` })}. Mit --words oder --since sehen Sie weniger, mit --csv alle.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Gib jeden Versuch mit seinen Farben ein (G richtig, Y woanders, - nicht dabei), etwa: reise -Y--G",
      "in-place": "Gib jeden Versuch mit den richtigen Buchstaben ein, etwa: garten _a__e_",
      occurrences:
        "Gib das Wort ein, soweit du es kennst, etwa _a__e, und dann die falschen Buchstaben. Ist nichts neu, drück nur Enter.",
    },
    title: (game) => `Coach für ${game}`,
    commands: "/undo (zurück)  /words (alle, die passen)  /quit (Ende)",
    askRow: (row) => `Zeile ${row}`,
    askFeedback: (guess) => `Ergebnis von „${guess}“`,
    askPattern: "Das Wort bisher",
    askMissed: "Neue falsche Buchstaben",
    missed: (missed) => `Falsche Buchstaben: ${missed}`,
    notKept: "Das wurde nicht eingetragen. Gib es neu ein, oder nimm mit /undo die Eingabe davor zurück.",
    nothingToUndo: "Es gibt nichts zurückzunehmen.",
  },
  check: {
    labels: { file: "Datei", format: "Format", encoding: "Kodierung", columns: "Spalten", language: "Sprache" },
    headings: {
      doubts: "Unklarheiten",
      clues: "Hinweise",
      games: "Spiele",
      notation: "Aus Klammern und Zeichen gelesen",
      notes: "Anmerkungen",
    },
    columns: (word, clue) => `Wörter: ${word}; Hinweise: ${clue ?? "keine"}`,
    language: (tag) => `${tag} (mit --lang zu ändern)`,
    words,
    withClues: (count) => `${number(count)} mit Hinweis`,
    groups: (count) => plural(count, { one: "Gruppe", other: "Gruppen" }),
    lengths: (min, max) => `einzelne Wörter mit ${min} bis ${max} Buchstaben`,
    needClues: "die mit Hinweis; eingebaute Erklärungen können mehr ergeben",
    usualLength: (usual, min, max) => `einzelne Wörter mit ${usual} Buchstaben, mit --length ${min} bis ${max}`,
    line: (line, text) => `Zeile ${line}: „${text}“`,
    gives: "ergibt",
    skipped: (count) => (count > 0 ? `${entries(count)} übersprungen` : "Nichts wurde übersprungen."),
  },
};
