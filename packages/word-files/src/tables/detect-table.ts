// Tells a table from plain text, where the file's name does not.
import { hasLetters, isNumberedHeading } from "@wordgames/core/words/lists";
import { choosesColumns, type ReaderOptions } from "../content.ts";
import { countWords } from "./column-profile.ts";
import { isPlainlyHeader, roleOf } from "./headings.ts";
import { namesLanguages } from "./language-names.ts";

/** In the order of preference: the later ones are the likelier to stand inside a clue. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];

const HEADER_LINES = 6;
const SHORT_ENTRY = /^\p{L}[^\s:=]*( [^\s:=–—-][^\s:=]*){0,2}$/u;
/**
 * Several words in a cell could be more entries. They are a clue if only the first has a capital, or one is a small
 * word such as "the".
 */
const SENTENCE = /^\p{Lu}\S* \p{Ll}|(^| )(an?|the|to|of|or|and|that|with|in|on|its?|for|from|is|you) \S/u;
const PUNCTUATED = /\S \S+ \S.*[.,;!?]|[.,;!?] \S+ \S/;
const NUMBER = /^\P{L}*\d\P{L}*$/u;
const BETWEEN_BARS = /^\s*\|.*\|\s*$/;
/** A person who lists words puts a space after each comma. Quizlet puts none after the term. */
const TERM_AND_COMMA = /^\p{L}[^,]*,[^\s\d,][^,]*(, [^,]*)*$/u;

export function isTable(lines: readonly string[], separator: string, options: ReaderOptions): boolean {
  const rows = lines.map((line) => line.split(separator).map((cell) => cell.replaceAll('"', "").trim()));
  const split = rows.filter((cells) => cells.length > 1);
  if (split.length === 0) return false;
  if (choosesColumns(options) && split.length * 2 > rows.length) return true;
  return (
    (separator === "|" && lines.every((line) => BETWEEN_BARS.test(line))) ||
    hasHeader(rows) ||
    hasClues(rows) ||
    (split.length > 1 &&
      split.length >= rows.length * 0.8 &&
      isExport(
        lines.filter((line) => line.includes(separator)),
        split,
        separator,
      ))
  );
}

/** "word, hint, apple" on its own is a list, so a header needs a row of its own width below it. */
function hasHeader(rows: readonly string[][]): boolean {
  return rows.slice(0, HEADER_LINES).some((cells, at) => {
    if (cells.length < 2 || (rows[at + 1]?.length ?? 0) < 2) return false;
    const namesWords = cells.some((cell) => roleOf(cell) === "word" || roleOf(cell) === "clue");
    const known = cells.filter((cell) => cell === "" || roleOf(cell) !== undefined).length;
    if (namesWords && isPlainlyHeader(cells) && known * 2 >= cells.length) return true;
    return (
      rows.slice(0, at).every((above) => above.length === 1) &&
      rows[at + 1]?.length === cells.length &&
      (cells.every(isNumberedHeading) || namesLanguages(cells))
    );
  });
}

/** Nearly every line is an entry and then something that reads as a sentence. */
function hasClues(rows: readonly string[][]): boolean {
  const clued = rows.filter(([entry = "", clue = ""]) => SHORT_ENTRY.test(entry) && SENTENCE.test(clue));
  return clued.length >= 2 && clued.length >= rows.length * 0.6;
}

/** Rows as a program writes them: a flash-card site, or a spreadsheet saving as text. */
function isExport(lines: readonly string[], rows: readonly string[][], separator: string): boolean {
  const hasPhrase = rows.some((cells) => cells.some((cell) => cell.includes(" ")));
  const width = rows[0]?.length;
  const isEven = rows.every((cells) => cells.length === width);
  // A vocabulary trainer saves its scores after each pair.
  const isScored = (cells: string[]) => cells.slice(0, 2).every(hasLetters) && cells.some((cell) => NUMBER.test(cell));
  if (isEven && rows.every(isScored)) return true;
  if (separator === ",") return hasPhrase && lines.every((line) => TERM_AND_COMMA.test(line));
  const inMost = (test: (cells: string[]) => boolean) => rows.filter(test).length * 2 > rows.length;
  // A grid of words has a phrase here and there, and not a column of them.
  if (inMost((cells) => cells.length > 2 && countWords(cells[1] ?? "") > countWords(cells[0] ?? ""))) return true;
  if (!isEven) return false;
  if (width !== 2) {
    const isNumbered = rows.every((cells) => cells.filter((cell) => NUMBER.test(cell)).length === 1);
    return (separator === "\t" && isNumbered) || inMost((cells) => cells.some((cell) => PUNCTUATED.test(cell)));
  }
  if (!inMost(([, clue = ""]) => hasLetters(clue))) return false;
  // Core reads the other pairs between tabs, as plain text.
  if (separator === "\t")
    return lines.every((line) => /\t".*"$/.test(line)) || (hasPhrase && rows.some((cells) => cells.includes("")));
  return rows.length > 3 || !lines.some((line) => line.includes("; "));
}
