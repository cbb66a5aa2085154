import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { ReaderOptions } from "../content.ts";
import { BadChoice } from "../errors.ts";
import { nameWords } from "../names.ts";
import { excerpt, listed } from "../wording.ts";
import type { Row } from "./column-profile.ts";
import { isSameLanguage, languageOf } from "./language-names.ts";

/** The places, from 0, of the columns that the options name. Throws a BadChoice for one that is not among `filled`. */
export function askedColumns(
  { wordColumn, clueColumn }: ReaderOptions,
  header: Row | undefined,
  filled: readonly number[],
): { word?: number; clue?: number } {
  const [word, clue] = [wordColumn, clueColumn].map((wanted) => {
    if (wanted === undefined) return undefined;
    const at = findColumn(wanted.trim(), header?.cells ?? [], filled);
    if (at !== undefined) return at;
    throw new BadChoice((says) => says.noSuchColumn(excerpt(wanted), listColumns(filled, header, says, 12)));
  });
  if (word !== undefined && word === clue) throw new BadChoice((says) => says.sameColumn);
  return { word, clue };
}

function findColumn(wanted: string, headings: readonly string[], filled: readonly number[]): number | undefined {
  const tests: ((at: number) => boolean)[] = [
    (at) => isSameName(headings[at] ?? "", wanted),
    (at) => wanted === String(at + 1) || wanted.toUpperCase() === columnLetters(at),
    (at) => isSameLanguage(languageOf(headings[at] ?? ""), languageOf(wanted)),
  ];
  return tests.map((test) => filled.find(test)).find((at) => at !== undefined);
}

export function isSameName(heading: string, wanted: string): boolean {
  const key = nameWords(heading.slice(0, 200)).join("");
  return key !== "" && key === nameWords(wanted).join("");
}

/** Columns by their headings. Where two share a heading, their letters tell them apart. */
export function listColumns(
  columns: readonly number[],
  header: Row | undefined,
  says: WordFileTexts,
  most?: number,
): string {
  const headingOf = (at: number) => header?.cells[at] ?? "";
  const areDistinct = new Set(columns.map(headingOf)).size === columns.length;
  const nameOf = (at: number) =>
    areDistinct && headingOf(at) ? says.quoted(excerpt(headingOf(at))) : says.column(columnLetters(at));
  return listed(columns.map(nameOf), says, most);
}

export function columnLetters(at: number): string {
  return (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}
