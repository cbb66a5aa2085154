import type { WorksheetTexts } from "../../en/texts/worksheets.ts";
import { number, plural } from "../counts.ts";

const pages = (count: number): string => plural(count, { one: "Seite", other: "Seiten" });

/** The teacher is "Sie", and a pupil is "du". */
export const texts: WorksheetTexts = {
  name: "Name",
  date: "Datum",
  answers: "Lösung",
  version: (copy) => `Blatt ${copy}`,
  part: (part, parts) => `Teil ${part} von ${parts}`,
  bank: "Wortspeicher",
  crossword: {
    title: "Kreuzworträtsel",
    summary: "Ein Gitter zum Ausfüllen, mit Hinweisen, einem Wortspeicher oder beidem.",
    byClues: "Lies jeden Hinweis und trage das Wort ein. In jedes Kästchen kommt ein Buchstabe.",
    byBank: "Trage alle Wörter aus dem Wortspeicher ein. In jedes Kästchen kommt ein Buchstabe.",
    byBoth: "Finde zu jedem Hinweis das Wort im Wortspeicher und trage es ein.",
    bySomeClues: "Trage alle Wörter aus dem Wortspeicher ein. Zu manchen gibt es einen Hinweis.",
    across: "Waagerecht",
    down: "Senkrecht",
    noSquare: "Leerzeichen, Bindestriche und Apostrophe bekommen kein Kästchen.",
    oneSquare: (letter) => `Der Buchstabe ${letter} bekommt ein Kästchen.`,
    key: "Jedes Wort steht im Gitter und darunter bei seiner Nummer.",
  },
  search: {
    title: "Wortsuche",
    summary: "Die Wörter sind in einem Buchstabengitter versteckt.",
    findWords: "Finde die Wörter und kreise sie ein.",
    findAnswers: "Kreise zu jedem Hinweis das Wort ein.",
    ways: {
      easy: "Suche waagerecht und senkrecht.",
      normal: "Suche waagerecht, senkrecht und schräg.",
      hard: "Suche in alle Richtungen, auch rückwärts.",
    },
    key: "Jedes Wort ist eingekreist. Seine Nummer steht am ersten Buchstaben.",
  },
  unscramble: {
    title: "Schüttelwörter",
    summary: "Die Buchstaben jedes Wortes sind durcheinander.",
    instruction: "Ordne die Buchstaben und schreibe jedes Wort auf seine Linie.",
    key: "Ein Kind kann aus denselben Buchstaben auch ein anderes richtiges Wort bilden.",
  },
  practice: {
    title: "Lernwörter üben",
    instruction: "Lies das Wort. Decke es ab. Schreibe es. Prüfe es und hake es ab, wenn es stimmt.",
    look: "Lies, decke ab",
    write: "Schreibe, prüfe",
  },
  spell: {
    title: "Wörterdiktat",
    summary: "Ein Blatt zum Üben, ein Test und die Wörter zum Vorlesen.",
    instruction: "Schreibe jedes Wort auf seine Linie.",
    key: "Lesen Sie die Nummer, das Wort, den Satz oder Hinweis und noch einmal das Wort vor.",
    readAll: "Die Liste hat keine Hinweise oder Sätze. Lesen Sie die Wörter aus der Lösung vor.",
    readOut: (words) => `Diese Wörter haben im Test weder Hinweis noch Satz. Lesen Sie sie vor: ${words}.`,
    ownOrder: "Jedes Blatt hat seine eigene Reihenfolge. Lesen Sie ein Blatt nach dem anderen vor.",
  },
  leftOut: {
    noClue: (words) => `Weggelassen, weil der Hinweis fehlt: ${words}.`,
    length: (words) => `Weggelassen, weil zu kurz oder zu lang für ein Gitter: ${words}.`,
    oneLetter: (words) => `Weggelassen, weil es nichts zu schütteln gibt: ${words}.`,
    noPlace: (words) => `Weggelassen, weil im Gitter kein Platz passt: ${words}.`,
  },
  skipped: (texts) => `Nicht als Wörter gelesen: ${texts}.`,
  notesFollow: "Die nächste Seite nennt die weggelassenen Wörter.",
  bankAdded: (words) => `Das Blatt hat einen Wortspeicher, weil hier der Hinweis fehlt: ${words}.`,
  split: (parts) => `Die Liste passt nicht auf eine Seite und hat deshalb ${number(parts)} Teile.`,
  fewerCopies: (copies) =>
    `Diese Liste ergibt nur ${plural(copies, { one: "Blatt", other: "verschiedene Blätter" })}. Mit mehr Wörtern werden es mehr.`,
  noWords: "Kein Wort dieser Liste passt zu diesem Blatt.",
  tooManyWords: (words, most) =>
    `Diese Liste hat ${number(words)} Wörter, für Blätter gehen höchstens ${number(most)}. Nehmen Sie eine kürzere Liste, etwa die einer Woche.`,
  tooManyCopies: (most) => `Sie können bis zu ${number(most)} verschiedene Blätter auf einmal erstellen.`,
  clueTooLong: (words, most) =>
    `Ein Hinweis oder Satz darf auf einem Blatt bis zu ${number(most)} Zeichen haben. Kürzen Sie ihn bei: ${words}.`,
  made: (forPupils, keys) => `${pages(forPupils)} für die Kinder, dann ${pages(keys)} mit Lösungen.`,
  wrote: (file, seed) => `${file} wurde geschrieben, mit dem Startwert ${seed}.`,
  screen: {
    kind: "Art des Blatts",
    title: "Überschrift",
    copies: "Verschiedene Blätter",
    copiesMeans: "Bei mehreren kann niemand vom Nachbarn abschreiben. Jedes hat seine eigene Lösung.",
    bank: "Mit Wortspeicher",
    clues: { search: "Hinweise statt der Wörter", unscramble: "Mit Hinweisen" },
    lowerCase: "Kleinbuchstaben statt Großbuchstaben",
    directions: "Richtungen",
    levels: { easy: "Leicht", normal: "Normal", hard: "Schwer" },
    print: "Drucken",
    save: "Seite zum Drucken speichern",
    shuffle: "Neu mischen",
    working: "Die Blätter werden erstellt…",
    failed: "Die Blätter konnten nicht erstellt werden. Prüfen Sie die Verbindung und laden Sie die Seite neu.",
    preview: "Vorschau des ersten Blatts und seiner Lösung",
  },
};
