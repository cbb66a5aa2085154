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
    orNext: (next, question) => `[Eingabe] ${next}. ${question}`,
    anyLength: "Mit --any-length spielst du jedes Wort der Liste in seiner eigenen Länge.",
  },
  board: {
    word: (drawn) => `Wort: ${drawn}`,
    letters,
    hiddenLetter: "_ ist ein verdeckter Buchstabe",
    wordLength: (count) => `Das Wort hat ${lettersObject(count)}.`,
    legend: "(G richtig, Y woanders, - nicht dabei)",
    bank: (words) => `Auswahl: ${words}`,
    absent: (absent) => `Nicht im Wort: ${absent}`,
  },
  menu: {
    moreWays: { label: "Mehr Arten", summary: "Fair, fies, zu zweit, Themen, Stufen" },
    game: "Spiel",
    chooseOrQuit: (count) => `Wähle 1 bis ${count}, oder q zum Beenden`,
    chooseOrBack: (count) => `Wähle 1 bis ${count}, oder q für zurück`,
    notOffered: "Das steht nicht im Menü.",
    goOn: "Weiter mit der Eingabetaste",
    askDay: "Ein Tag, < oder > für einen anderen Monat, oder q für zurück",
    askPath: "Der Pfad der Datei",
  },
  statistics: { everyone: "Für die Spiele von allen: wordgames stats --all" },
  history: {
    earlier: { label: "Ältere", summary: "Die Spiele davor" },
    howToChoose: "Zum Durchgehen gib die Nummer an: wordgames review 1",
  },
  report: {
    noGames: "Zu diesen Wörtern und Tagen gibt es kein beendetes Spiel.",
    cut: (words) =>
      `Hier ist nur Platz für ${agree(words, { one: "das schwerste", other: `die ${words} schwersten` })}. --words und --since grenzen den Bericht ein, --csv enthält alle.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere":
        "Gib jeden Versuch mit seinen Farben ein (G richtig, Y woanders, - nicht dabei), etwa: reise -Y--G",
      "in-place": "Gib jeden Versuch mit den richtigen Buchstaben ein, etwa: garten _a__e_",
      occurrences:
        "Gib das Wort ein, so weit du es kennst, etwa _a__e, dann die falschen Buchstaben. Enter allein ändert nichts.",
    },
    title: (game) => `Coach für ${game}`,
    commands: "/undo (zurück)  /words (alle, die passen)  /quit (Ende)",
    askRow: (row) => `Zeile ${row}`,
    askFeedback: (guess) => `Ergebnis von „${guess}“`,
    askPattern: "Das Wort bisher",
    askMissed: "Neue falsche Buchstaben",
    missed: (missed) => `Falsche Buchstaben: ${missed}`,
    notKept: "Das wurde nicht übernommen: Gib es neu ein oder geh mit /undo zurück.",
    nothingToUndo: "Es gibt nichts zurückzunehmen.",
  },
  check: {
    labels: { file: "Datei", format: "Format", encoding: "Kodierung", columns: "Spalten", language: "Sprache" },
    headings: { clues: "Hinweise", games: "Spiele", notation: "Aus Kurzformen gelesen", notes: "Anmerkungen" },
    columns: (word, clue) => `Wörter: ${word}; Hinweise: ${clue ?? "keine"}`,
    language: (tag) => `${tag} (mit --lang zu ändern)`,
    words,
    withClues: (count) => `${number(count)} mit Hinweis`,
    groups: (count) => plural(count, { one: "Gruppe", other: "Gruppen" }),
    lengths: (min, max) => `einzelne Wörter mit ${min} bis ${max} Buchstaben`,
    usualLength: (usual, min, max) => `einzelne Wörter mit ${usual} Buchstaben, mit --length ${min} bis ${max}`,
    line: (line, text) => `Zeile ${line}: „${text}“`,
    gives: "ergibt",
    skipped: (count) => (count > 0 ? `${entries(count)} übersprungen` : "Nichts wurde übersprungen."),
  },
};
