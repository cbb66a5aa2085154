import type { DoubtTexts } from "../../en/texts/doubts.ts";
import { entries, plural, words } from "../counts.ts";

export const texts: DoubtTexts = {
  doubted: (count, file) => `${plural(count, { one: "Unklarheit", other: "Unklarheiten" })} in ${file}`,
  undoubted: (file) => `Keine Unklarheiten in ${file}`,
  readAs: (found) => `Gelesen als ${found}:`,
  moreDoubts: (count, command) => `Es gibt ${count} weitere. Alle zeigt: ${command}`,
  settle: (command) => `Eine saubere Kopie klärt das auf Dauer: ${command}`,
  question: "Stimmt das so?",
  prompt: (count) => `Weiter mit Enter, oder 1 bis ${count} wählen`,
  choices: {
    accept: { label: "Weiter", summary: "Die Liste so nehmen, wie sie hier steht" },
    columns: { label: "Andere Spalten", summary: "Wählen, wo Wörter und Hinweise stehen" },
    phrases: { label: "Ganze Zeilen", summary: "Jede Zeile ist ein Eintrag" },
    group: { label: "Eine Gruppe", summary: "Nur einen Teil der Datei nehmen" },
    first: { label: "Wie zuerst", summary: "Die Datei wieder wie am Anfang lesen" },
    stop: { label: "Abbrechen", summary: "Diese Datei nicht nehmen" },
  },
  whichWords: "In welcher Spalte stehen die Wörter?",
  whichClues: "In welcher Spalte stehen die Hinweise?",
  whichGroup: "Welche Gruppe?",
  nothingWritten: "Es wurde nichts geschrieben.",
  save: {
    isSource:
      "Das ist die Wortdatei selbst. Übersprungene Zeilen, Kommentare und ungenutzte Spalten oder Gruppen gehen verloren.",
    exists: (path) => `„${path}“ gibt es schon. Wählen Sie einen anderen Namen, oder hängen Sie zum Ersetzen --yes an.`,
    saved: (count, path) => `${words(count)} in ${path} gespeichert.`,
    skipped: (count) => `${entries(count)} übersprungen und daher nicht enthalten.`,
    seeWhy: (command) => `Den Grund zeigt: ${command}`,
    unsettled: "Die gespeicherte Datei gilt als geklärt. Korrigieren Sie darin, was falsch gelesen wurde.",
  },
};
