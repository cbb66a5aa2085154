import type { GameText } from "@wordgames/core/messages";
import { lettersObject, plural, words, wordsDative } from "../counts.ts";

const HISTOGRAM = "Wörter mit Hilfe pro Sieg";
const WAYS = {
  easy: "Sie stehen waagerecht oder senkrecht.",
  normal: "Sie stehen waagerecht, senkrecht oder schräg nach rechts.",
  hard: "Sie können in jede Richtung gehen, auch rückwärts.",
};

export const crossword: GameText = {
  title: "Kreuzworträtsel",
  summary: "Das Gitter mit den Hinweisen ausfüllen",
  rules: () => [
    "Schreib zu jedem Hinweis das Wort ins Gitter. Leerzeichen lässt du weg.",
    "Ein falsches Wort bleibt, bis du es änderst. Du gewinnst, wenn alle richtig sind.",
  ],
  notes: [
    "In einer Zeile nennst du zuerst den Hinweis: 1w otter oder 2 senkrecht reiher. Für ein leeres Kästchen schreibst du _.",
    "Wenn du ein Wort prüfst oder einen Buchstaben aufdeckst, zählt das als Hilfe bei diesem Wort.",
  ],
  prompt: "Deine Antwort (zum Beispiel 1w otter)",
  hintHelp: "Deckt einen Buchstaben eines Wortes auf, das noch nicht stimmt",
  commands: {
    check: "Markiert falsche Buchstaben in allen vollen Wörtern oder in einem: /check 1w",
    reveal: "Zeigt einen Buchstaben: /reveal 1w, oder das ganze Wort: /reveal 1w all",
  },
  histogramTitle: HISTOGRAM,
  sentences: {
    across: "waagerecht",
    down: "senkrecht",
    acrossHeading: "Waagerecht",
    downHeading: "Senkrecht",
    right: "richtig",
    wrong: "falsch",
    revealed: "aufgedeckt",
    progress: (filled, entries) => `${filled} von ${wordsDative(entries)} ausgefüllt`,
    notAMove: (example) =>
      `Schreib Nummer und Richtung des Hinweises und dann deine Antwort, zum Beispiel: ${example} wort`,
    noSuchEntry: (number) => `Diesen Hinweis gibt es nicht. Prüf die Nummer ${number} und die Richtung.`,
    whichWay: (number) =>
      `Die ${number} gibt es zweimal. Schreib ${number}w für waagerecht oder ${number}s für senkrecht.`,
    wrongLength: (entry, length) => `${entry} hat ${lettersObject(length)}.`,
    alreadyThere: (entry) => `Bei ${entry} stehen diese Buchstaben schon.`,
    knownLetter: (entry, place, letter) => `Du weißt schon, dass Buchstabe ${place} von ${entry} „${letter}“ ist.`,
    written: (entry, word) => `${entry}: ${word}.`,
    changedOthers: (entries) => `Das hat auch ${entries} geändert.`,
    fullButWrong: "Das Gitter ist voll, aber etwas stimmt nicht. Schau noch einmal hin oder prüf deine Antworten.",
    nothingToCheck: "Es gibt noch nichts zu prüfen.",
    allRight: "Diese Buchstaben stimmen.",
    wrongLetters: (count, entries) =>
      `${plural(count, { one: "Buchstabe ist", other: "Buchstaben sind" })} falsch: ${entries}.`,
    revealedLetter: (entry, place, letter) => `Buchstabe ${place} von ${entry} ist „${letter}“.`,
  },
};

export const search: GameText = {
  title: "Wortsuche",
  summary: "Die versteckten Wörter im Buchstabengitter finden",
  rules: ({ directions = "normal", cluesOnly }) => [
    `Finde die Wörter ${cluesOnly ? "zu den Hinweisen " : ""}im Gitter. ${WAYS[directions]}`,
    "Wähle den ersten und den letzten Buchstaben eines Wortes. Ein Fehlgriff kostet nichts.",
  ],
  notes: ["In einer Zeile schreibst du ein Wort und sein erstes Kästchen (otter b4) oder seine beiden Enden (b4 f4)."],
  prompt: "Ein Wort und sein erstes Kästchen (zum Beispiel otter b4)",
  hintHelp: "Zeigt, wo ein Wort beginnt",
  histogramTitle: HISTOGRAM,
  sentences: {
    progress: (found, all) => `${found} von ${wordsDative(all)} gefunden`,
    notAMove: "Schreib ein Wort und sein erstes Kästchen, zum Beispiel otter b4. Oder schreib beide Enden: b4 f4.",
    noSuchSquare: (square) => `In diesem Gitter gibt es kein Kästchen ${square}.`,
    notALine: "Ein Wort steht in einer geraden Linie: waagerecht, senkrecht oder schräg.",
    notListed: (text) => `„${text}“ ist keines der gesuchten Wörter.`,
    notAt: (word, square) => `Bei ${square} ist „${word}“ nicht zu finden.`,
    foundAlready: (word) => `„${word}“ hast du schon gefunden.`,
    found: (word, left) => `Du hast „${word}“ gefunden. Noch ${words(left)}.`,
    startsAt: (entry, square) => `„${entry}“ beginnt bei ${square}.`,
  },
};
