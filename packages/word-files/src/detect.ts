import type { ReaderOptions } from "./content.ts";
import { isTable, SEPARATORS } from "./tables/detect-table.ts";

export type TextFormat = "text" | "table" | "markdown" | "anki" | "json" | "code" | "xml";

/** Excel's way to name the separator, on the first line. */
export const SEPARATOR_LINE: RegExp = /^"?sep=([^\s"]|\t)"?[ \t;,]*(?=[\r\n])/i;
/** The first line of a list that our apps saved. */
export const LANGUAGE_LINE: RegExp = /^[^#\n]{0,9}# lang: ([a-z][\w-]+)/u;
/** Its second, unless a spreadsheet has sorted it in among the words, or added quotes. */
export const SAVED_HEADER: RegExp = /^"?word"?([\t;,])"?clue"?(?:\1|\r?$)/m;
/** The row of dashes under a Markdown table's header. */
export const TABLE_RULE: RegExp = /^(?=.{0,200}\|)(?=.{0,200}-)[ \t|:-]{3,2000}$/m;
export const ANKI_HEADER: RegExp =
  /^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)/i;
/** The markup that Anki leaves in a field. */
export const CARD_MARKUP: RegExp = /\[sound:|<(?:br|div|b|i|u|span|img|font|p)\b[^<>]*>|&nbsp;|\{\{c\d+::/i;

const TABLE_EXTENSIONS = [".csv", ".tsv", ".tab", ".xls", ".xlsx"];
const CODE_EXTENSIONS = [".js", ".mjs", ".cjs", ".jsx", ".ts", ".tsx", ".py"];
/** Some of these also name a language, as in `words.pl`, so they count only beside a line of code. */
const OTHER_CODE_EXTENSION = /^\.(c|cpp|cs|css|dart|go|h|java|kt|lua|php|pl|rb|rs|scala|sh|sql|swift|vue)$/;
const HEAD_LENGTH = 4096;
const CLUED_LINE = /^[^\t,;|"]{1,40}(?: [-–—=] |: )[^\t]*$/;
const DECLARATION =
  /^[ \t]*(?:export default\s*[[{]|(?:(?:export|const|let|var|final|static|public|private) +)*[\w$.]+(?:: ?[\w<>[\]|, ]{1,60})? ?= ?(?:new \w+\()?[[{]\s*(?:["'`[{/#]|[\w$]+:))/m;
/** Lines that a program has and a list has not. */
const CODE_LINES = [
  /\{$|^\}|\{ [\w-]+: .* \}$|\w\($|\w\(["'].*\),$|\w\(.*\);$|<\/\w+>|^#(?:include|!)/,
  /^(?:const|let|var|int|return|SELECT|WHERE) .*;$/,
  /^(?:def|class|if|for|while|elif) .*[(=\w]\)?:$/,
  /^(?:import|from) [\w.{*].*(?:import|from|["';])/,
  /^[\w.]+ = [\w.]+\(.*\)$|^[\w.]+\(.*(?:["'=]|\w\.\w).*\)$/,
];

/** Chooses a format by the content. The extension only settles doubts, such as whether a list is a one-column table. */
export function detectFormat(text: string, name: string, options: ReaderOptions): TextFormat {
  const extension = /\.\w+$/.exec(name.toLowerCase())?.[0] ?? "";
  const head = text.trimStart().slice(0, HEAD_LENGTH);
  const isTableFile = TABLE_EXTENSIONS.includes(extension);
  if (LANGUAGE_LINE.test(head) && SAVED_HEADER.test(text)) return "table";
  // Most large lists are bare words, and can skip the slower tests below.
  if (/^[a-z\r\n]*$/i.test(head) && extension !== ".json" && !isTableFile) return "text";

  if (/^<(\?xml|!doctype|kvtml|html)/i.test(head) || /^<!--[\s\S]*-->\s*</.test(head)) return "xml";
  const opensList = /^(\/\/.*[\r\n]\s*)?(\{\s*["}]|\[\s*["'[{\]])/.test(head) && !/^\[ \] /.test(head);
  if (opensList)
    return CODE_EXTENSIONS.includes(extension) || (extension !== ".json" && /^\[\s*'/.test(head)) ? "code" : "json";
  if (DECLARATION.test(head)) return "code";
  if (/^\.(json|jsonl|ndjson)$/.test(extension) && /^([[{/]|(null|true|false|".*")\s*$)/.test(head)) return "json";
  const hasCards = head.includes("[sound:") || (head.includes("\t") && CARD_MARKUP.test(head));
  if (hasCards || ANKI_HEADER.test(head)) return "anki";
  if (TABLE_RULE.test(text)) return "markdown";

  const lines = head.split(/[\r\n]+/).filter((line) => /^\s*([^\s#]|#[\t;|,])/.test(line));
  // The last line may be cut short.
  if (text.length > HEAD_LENGTH && lines.length > 1) lines.pop();
  const share = (...patterns: RegExp[]) =>
    lines.filter((line) => patterns.some((pattern) => pattern.test(line.trim()))).length / lines.length;
  if (isTableFile) return share(CLUED_LINE) > 0.6 ? "text" : "table";
  if (share(...CODE_LINES) > (OTHER_CODE_EXTENSION.test(extension) ? 0 : 0.3)) return "code";
  if (CODE_EXTENSIONS.includes(extension) && /[=(]/.test(head)) return "code";
  if (SEPARATOR_LINE.test(head)) return "table";
  return share(CLUED_LINE) <= 0.6 && SEPARATORS.some((each) => isTable(lines, each, options)) ? "table" : "text";
}
