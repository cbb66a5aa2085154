// A list as a word file, which the readers of word files read back the same.
import { csvText } from "@wordgames/core/report";
import { strFromU8 } from "fflate";
import { csvStyleFor } from "./csv-style.ts";

/** One entry of a list. A word that two groups share has a row in each. */
export interface ListFileRow {
  /** The word with its capitals, and then its other spellings. */
  readonly forms: readonly string[];
  readonly clue: string;
  readonly sentence: string;
  readonly group: string;
}

const LANGUAGE_LINE = "# lang: ";
/** `csvText` puts an apostrophe before what could be a formula, and the reader takes one off. One that was typed gets a second. */
const LIKE_A_GUARD = /(^|[;,])(?='+[\s"]*[=+\-@＝＋－＠])/g;

/** CSV that opens in columns in the spreadsheets of `locale`, and in which no cell can be taken for a formula. */
export function listFileOf(rows: readonly ListFileRow[], lang: string, locale: string): string {
  const extras = (["sentence", "group"] as const).filter((column) => rows.some((row) => row[column].trim()));
  const lines = rows
    .map((row) => [row.forms.join(" / "), row.clue, ...extras.map((column) => row[column])])
    .map((cells) => cells.map((cell) => cell.trim().replace(LIKE_A_GUARD, "$1'")))
    .filter((cells) => cells.some(Boolean));
  return csvText([[LANGUAGE_LINE + lang], ["word", "clue", ...extras], ...lines], csvStyleFor(locale));
}

/** Whether these are the bytes of such a file. Its language stands even if that is English, which other files leave unsaid. */
export function isListFile(bytes: Uint8Array): boolean {
  return strFromU8(bytes.subarray(0, 20), true).includes(LANGUAGE_LINE);
}
