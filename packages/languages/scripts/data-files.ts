import { readFileSync, writeFileSync } from "node:fs";
import { lines, parseEntries } from "../src/lines.ts";

/** The folder of each language, and its letters beyond a to z that count in their own right. */
export const OWN_LETTERS = { es: "ñ", fr: "", de: "äöüß", pt: "" } as const;
export type Folder = keyof typeof OWN_LETTERS;
export const FOLDERS = Object.keys(OWN_LETTERS) as Folder[];

export function readData(folder: Folder, path: string): string {
  return readFileSync(dataFile(folder, path), "utf8");
}

export function writeData(folder: Folder, path: string, rows: readonly string[]): void {
  writeFileSync(dataFile(folder, path), `${rows.join("\n")}\n`);
}

export function dataFile(folder: Folder, path: string): URL {
  return new URL(`../src/${folder}/data/${path}`, import.meta.url);
}

/** The schedule of daily crosswords. The English one is core's. */
export function crosswordFile(folder: Folder | "en"): URL {
  if (folder !== "en") return dataFile(folder, "schedule/crossword.txt");
  return new URL("../../core/src/daily/schedule/crossword.txt", import.meta.url);
}

export function readAnswers(folder: Folder): string[] {
  const text = readData(folder, "definitions/easy.txt") + readData(folder, "definitions/normal.txt");
  return parseEntries(text).map(({ word }) => word);
}

/** The answers, and the words that only a theme has. */
export function readDealtWords(folder: Folder): string[] {
  const themeLines = readData(folder, "themes.txt")
    .split("\n\n")
    .flatMap((paragraph) => lines(paragraph).slice(1));
  return [...readAnswers(folder), ...themeLines.map((line) => line.replace(/: .*/, ""))];
}

/** Each excluded word, in lower case, and the reason. */
export function readExclusions(folder: Folder): Map<string, string> {
  return new Map(parseEntries(readData(folder, "exclusions.txt")).map(({ word, clue }) => [word, clue]));
}

export function readExtraGuesses(folder: Folder): string[] {
  return lines(readData(folder, "extra-guesses.txt"));
}

/** A word as a player types it: in lower case, with no accent but those of the language's own letters. */
export function fold(word: string, ownLetters: string): string {
  return word
    .toLowerCase()
    .replace(/[^a-z]/g, (letter) => (ownLetters.includes(letter) ? letter : letter.normalize("NFD").charAt(0)));
}
