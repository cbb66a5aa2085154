import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import type { ReaderOptions } from "../content.ts";
import { BadChoice } from "../errors.ts";
import { nameWords } from "../names.ts";
import { excerpt, listed } from "../wording.ts";
import { isSameLanguage, languageOf } from "./language-names.ts";

type Named = { readonly at: number; readonly heading: string };

/** The columns that the options name for the words and for the clues. Throws a BadChoice for one that is not there. */
export function askedColumns<Column extends Named>(options: ReaderOptions, columns: Column[]): (Column | undefined)[] {
  const [word, clue] = [options.wordColumn?.trim(), options.clueColumn?.trim()].map((wanted) => {
    if (wanted === undefined) return undefined;
    const found =
      columns.find(({ heading }) => isSameName(heading, wanted)) ??
      columns.find(({ at }) => wanted === String(at + 1) || wanted.toUpperCase() === columnLetters(at)) ??
      columns.find(({ heading }) => isSameLanguage(languageOf(heading), languageOf(wanted)));
    if (found) return found;
    throw new BadChoice((says) => says.noSuchColumn(excerpt(wanted), listColumns(columns, says, 12)));
  });
  if (word && word === clue) throw new BadChoice((says) => says.sameColumn);
  return [word, clue];
}

export function isSameName(heading: string, wanted: string): boolean {
  const key = nameWords(heading.slice(0, 200)).join("");
  return key !== "" && key === nameWords(wanted).join("");
}

/** Columns by their headings. Where two share a heading, their letters tell them apart. */
export function listColumns(columns: readonly Named[], says: WordFileTexts, most?: number): string {
  const areDistinct = new Set(columns.map(({ heading }) => heading)).size === columns.length;
  const nameOf = ({ at, heading }: Named) =>
    areDistinct && heading ? says.quoted(excerpt(heading)) : says.column(columnLetters(at));
  return listed(columns.map(nameOf), says, most);
}

export function columnLetters(at: number): string {
  return (at >= 26 ? columnLetters(Math.floor(at / 26) - 1) : "") + String.fromCharCode(65 + (at % 26));
}
