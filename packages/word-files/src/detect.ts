import { choosesColumns, type WordFileOptions } from "./content.ts";
import { isPlainlyHeader, roleOf } from "./tables/headings.ts";
import { namesLanguages } from "./tables/language-names.ts";

export type TextFormat = "text" | "table" | "markdown" | "anki" | "json" | "code" | "xml";

/** In the order of preference: the later ones are the likelier to stand inside a clue. */
export const SEPARATORS: readonly string[] = ["\t", ";", "|", ","];
/** Excel's way to name the separator, on the first line. */
export const SEPARATOR_LINE: RegExp = /^"?sep=([^\s"]|\t)"?[ \t;,]*(?=[\r\n])/i;
/** The row of dashes under a Markdown table's header. */
export const TABLE_RULE: RegExp = /^(?=.{0,200}\|)(?=.{0,200}-)[ \t|:-]{3,2000}$/m;
export const ANKI_HEADER: RegExp =
  /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)/i;
/** What Anki leaves in a field. */
export const CARD_MARKUP: RegExp = /\[sound:|<(?:br|div|b|i|u|span|img|font|p)\b[^<>]*>|&nbsp;|\{\{c\d+::/i;

const TABLE_EXTENSIONS = [".csv", ".tsv", ".tab", ".xls", ".xlsx"];
const CODE_EXTENSIONS = [".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py"];
const HEAD_LENGTH = 4096;
const HEADER_LINES = 6;
const SHORT_ENTRY = /^\p{L}[^\s:=]*( [^\s:=–—-][^\s:=]*){0,2}$/u;
/** Words in a row could be more entries. A capital on the first alone, or a word of grammar, makes them a clue. */
const SENTENCE = /^\p{Lu}\S* \p{Ll}|(^| )(an?|the|to|of|or|and|that|with) \S/u;
const CLUED_LINE = /^[^\t,;|"]{1,40}(?: [-–—=] |: )[^\t]*$/;
const DECLARATION =
  /^[ \t]*(?:export default\s*[[{]|(?:(?:export|const|let|var|final|static|public|private) +)*[\w$.]+(?:: ?[\w<>[\]|, ]{1,60})? ?= ?(?:new \w+\()?[[{]\s*(?:["'`[{/#]|[\w$]+:))/m;
const CODE_LINE =
  /[{}][;,]?$|[=(].*;$|^(?:def|class|if|for|while|elif) .*[(=\w]\)?:$|^(?:import|from) [\w.{*].*(?:import|from|["';.])|^#(?:include|!)|^[\w.]+ = .*[("'[]|^[\w.]+\(.*["'=.].*\)$|<\/\w+>/;

/** The content decides. The extension only settles doubts, such as whether a simple list is a table with one column. */
export function detectFormat(text: string, name: string, options: WordFileOptions): TextFormat {
  const extension = /\.\w+$/.exec(name.toLowerCase())?.[0] ?? "";
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  const isTableFile = TABLE_EXTENSIONS.includes(extension);
  if (/^[a-z\r\n]*$/i.test(head) && extension !== ".json" && !isTableFile) return "text";

  if (/^<(\?xml|!doctype|kvtml|html)/i.test(head) || /^<!--[\s\S]*-->\s*</.test(head)) return "xml";
  const opensList = /^(\/\/.*[\r\n]\s*)?(\{\s*["}]|\[\s*["'[{\]])/.test(head) && !/^\[ \] /.test(head);
  if (opensList)
    return CODE_EXTENSIONS.includes(extension) || (extension !== ".json" && /^\[\s*'/.test(head)) ? "code" : "json";
  if (DECLARATION.test(head)) return "code";
  if (/^\.(json|jsonl|ndjson)$/.test(extension) && /^([[{/]|(null|true|false|".*")\s*$)/.test(head)) return "json";
  if (ANKI_HEADER.test(head) || (head.includes("\t") && CARD_MARKUP.test(head))) return "anki";
  if (TABLE_RULE.test(text)) return "markdown";

  const lines = head.split(/[\r\n]+/).filter((line) => /^\s*([^\s#]|#[\t;|,])/.test(line));
  // The last line may be cut short.
  if (text.length > HEAD_LENGTH && lines.length > 1) lines.pop();
  const share = (pattern: RegExp) => lines.filter((line) => pattern.test(line.trim())).length / lines.length;
  if (isTableFile) return share(CLUED_LINE) > 0.6 ? "text" : "table";
  if (share(CODE_LINE) > (CODE_EXTENSIONS.includes(extension) ? 0 : 0.3)) return "code";
  if (SEPARATOR_LINE.test(head)) return "table";
  return share(CLUED_LINE) <= 0.6 && SEPARATORS.some((each) => isTable(lines, each, options)) ? "table" : "text";
}

function isTable(lines: readonly string[], separator: string, options: WordFileOptions): boolean {
  const rows = lines.map((line) => line.split(separator).map((cell) => cell.replaceAll('"', "").trim()));
  const split = rows.filter((cells) => cells.length > 1);
  if (split.length === 0) return false;
  if (choosesColumns(options) && split.length * 2 > rows.length) return true;
  return (
    hasHeader(rows) ||
    hasClues(rows) ||
    (split.length > 1 && split.length >= rows.length * 0.8 && isExport(lines, split, separator))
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
      namesLanguages(cells)
    );
  });
}

/** Nearly every line is an entry and then something that reads as a sentence. */
function hasClues(rows: readonly string[][]): boolean {
  const clued = rows.filter(([entry = "", clue = ""]) => SHORT_ENTRY.test(entry) && SENTENCE.test(clue));
  return clued.length >= 2 && clued.length >= rows.length * 0.6;
}

/** Rows as a program such as Quizlet writes them. A person who lists words puts a space after each comma. */
function isExport(lines: readonly string[], rows: readonly string[][], separator: string): boolean {
  const width = rows[0]?.length;
  const isEven = rows.every((cells) => cells.length === width);
  const hasSentences =
    rows.filter((cells) => cells.some((cell) => /\S \S+ \S.*[.,;!?]|[.,;!?] \S+ \S/.test(cell))).length * 2 >
    rows.length;
  if (separator === "\t") return isEven && width !== 2 && hasSentences;
  const split = lines.filter((line) => line.includes(separator));
  if (separator === ",") {
    return (
      split.every((line) => /^\p{L}[^,]*,[^\s\d,][^,]*(, [^,]*)*$/u.test(line)) &&
      split.some((line) => /\S \S/.test(line))
    );
  }
  const isPair = rows.filter(([, clue = ""]) => /\p{L}/u.test(clue)).length * 2 > rows.length;
  return (
    isEven && isPair && (width === 2 ? rows.length > 3 || !split.some((line) => line.includes("; ")) : hasSentences)
  );
}
