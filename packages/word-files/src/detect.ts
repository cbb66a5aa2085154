import { isPlainlyHeader, roleOf } from "./headings.ts";

export type TextFormat = "text" | "table" | "json" | "xml";

/** In the order of preference: the later ones are the likelier to stand inside a clue. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];
/** Excel's way to name the separator, on the first line. */
export const SEPARATOR_LINE: RegExp = /^"?sep=([^\s"]|\t)"?[ \t;,]*(?=[\r\n])/i;

const TABLE_EXTENSIONS = [".csv", ".tsv", ".tab", ".xls", ".xlsx"];
const HEAD_LENGTH = 4096;
const HEADER_LINES = 6;
const SHORT_ENTRY = /^\p{L}\S*( \S+){0,2}$/u;
/** Words in a row could be more entries. A capital on the first alone, or a word of grammar, makes them a clue. */
const SENTENCE = /^\p{Lu}\S* \p{Ll}|(^| )(an?|the|to|of|or|and|that|with) \S/u;

/** The content decides. The extension only settles whether a simple list is a table with one column. */
export function detectFormat(text: string, path: string): TextFormat {
  const extension = /\.\w+$/.exec(path.toLowerCase())?.[0] ?? "";
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  if (/^<(\?xml|!doctype|!--|kvtml|html)/i.test(head)) return "xml";
  if (/^(\/\/.*\s+)?(\{\s*["}]|\[\s*["'[{\]])/.test(head) && !/^\[ \] /.test(head)) return "json";
  if (extension === ".json" && /^([[{/]|(null|true|false|".*")\s*$)/.test(head)) return "json";
  return TABLE_EXTENSIONS.includes(extension) || looksLikeTable(head) ? "table" : "text";
}

/** Whether most lines of a plain text read as "otter - floats on its back". */
export function seemsToHaveClues(text: string): boolean {
  const lines = text.slice(0, HEAD_LENGTH).match(/\S.*/g) ?? [];
  return lines.filter((line) => /^.{0,40}\p{L}( [-–—=] |: )\p{L}/u.test(line)).length * 2 > lines.length;
}

/** Whether most lines have one tab and then several words, which may be a clue or may be more entries. */
export function mayBeTabDelimited(text: string): boolean {
  const lines = text.slice(0, HEAD_LENGTH).match(/\S.*/g) ?? [];
  const clued = lines.filter((line) => /^[^\t]+\t[^\t ]+ +[^\t ][^\t]*$/.test(line));
  return clued.length >= 2 && clued.length * 2 > lines.length;
}

function looksLikeTable(head: string): boolean {
  if (SEPARATOR_LINE.test(head)) return true;
  const lines = head.split(/[\r\n]+/).filter((line) => /^\s*([^\s#]|#[\t;|,])/.test(line));
  return SEPARATORS.some((separator) => {
    if (!head.includes(separator)) return false;
    const rows = lines.map((line) => line.split(separator).map((cell) => cell.replaceAll('"', "").trim()));
    return hasHeader(rows) || hasClues(rows);
  });
}

/** "word, hint, apple" on its own is a list, so a header needs a row of its own width below it. */
function hasHeader(rows: readonly string[][]): boolean {
  return rows.slice(0, HEADER_LINES).some((cells, at) => {
    const namesWords = cells.some((cell) => roleOf(cell) === "word" || roleOf(cell) === "clue");
    const known = cells.filter((cell) => cell === "" || roleOf(cell) !== undefined).length;
    return namesWords && isPlainlyHeader(cells) && known * 2 >= cells.length && (rows[at + 1]?.length ?? 0) > 1;
  });
}

/** Nearly every line is an entry and then something that reads as a sentence. */
function hasClues(rows: readonly string[][]): boolean {
  const clued = rows.filter(([entry = "", clue = ""]) => SHORT_ENTRY.test(entry) && SENTENCE.test(clue));
  return clued.length >= 2 && clued.length >= rows.length * 0.6;
}
