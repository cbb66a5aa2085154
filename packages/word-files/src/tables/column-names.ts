import type { WordFileOptions } from "../content.ts";
import { BadChoice } from "../errors.ts";
import { nameWords } from "../names.ts";
import { type ColumnLabel, excerpt, listColumns } from "../wording.ts";
import type { Row } from "./column-profile.ts";
import { isSameLanguage, languageOf } from "./language-names.ts";

/** The places, from 0, of the columns that the options name. Throws a BadChoice for one that is not among `filled`. */
export function askedColumns(
  { wordColumn, clueColumn }: WordFileOptions,
  header: Row | undefined,
  filled: readonly number[],
): { word?: number; clue?: number } {
  const [word, clue] = [wordColumn, clueColumn].map((wanted) => {
    if (wanted === undefined) return undefined;
    const at = findColumn(wanted.trim(), header?.cells ?? [], filled);
    if (at === undefined)
      throw new BadChoice((says) =>
        says.noSuchColumn(excerpt(wanted), listColumns(columnLabels(filled, header), says, 12)),
      );
    return at;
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

/** Where two columns share a heading, their letters tell them apart. */
export function columnLabels(columns: readonly number[], header: Row | undefined): ColumnLabel[] {
  const headings = columns.map((at) => header?.cells[at] ?? "");
  const distinct = new Set(headings).size === headings.length;
  return columns.map((at, index) => ({ heading: distinct ? headings[index] : undefined, letter: columnLetters(at) }));
}

export function columnLetters(at: number): string {
  return (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}
