import { surveyPlainText } from "@wordgames/core/words/lists";
import { choosesColumns, entriesOnly, type ReaderOptions, type Reading } from "../content.ts";
import { BadChoice, Fault } from "../errors.ts";
import { foreignFile } from "../foreign.ts";
import { checkEntriesOf, checkMatchCount } from "../limits.ts";
import { isPlayable, makeRow, type Row } from "../tables/column-profile.ts";
import { readPairs } from "../tables/pairs.ts";
import { excerpt, textsOf } from "../wording.ts";

const HEAD_LENGTH = 8192;
/** Quizlet can put all its cards on one line, with a semicolon after each. */
const CARD = /^[^\t:=,]+?(\t| - |[:=]|,(?! ))\s*\S/;
/** Two parts, which could be a word and its clue: at one tab, comma, slash or hyphen, or at a wide gap. */
const POSSIBLE_PAIR =
  /^\p{L}[^\t,]*[\t,] ?\p{L}[^\t,]*$|^\p{L}+-\p{L}+\s*$|\p{L} \/ \p{L}|\p{L}(?:\t| {2})\s*\p{L}+ \p{L}/u;

/** Likewise two lines, with blank ones around them. */
const TWO_LINES = /(?<=^|\n\r?\n)(\S.{0,200})\r?\n(\S.{0,200})(?=\r?\n\r?\n|\s{0,9}$)/g;

/** Plain text: core reads its lines, and this adds the choice of columns and the refusal of prose. */
export function readText(saved: string, options: ReaderOptions): Reading {
  let text = withCardsOnLines(saved);
  let plain = surveyPlainText(text, options);
  if (plain.form !== "clues" && choosesColumns(options)) {
    text = withSpacesAsColumns(withBlocksJoined(text, "$1\t$2\n"));
    plain = surveyPlainText(text, options);
  }
  if (plain.form === "prose") throw new Fault((says) => says.prose, "phrases");
  const reading = { addTo: plain.readInto };
  checkEntriesOf(reading, text);

  const head = text.length > HEAD_LENGTH ? text.slice(0, text.lastIndexOf("\n", HEAD_LENGTH) + 1 || HEAD_LENGTH) : text;
  const first: Row[] = [];
  surveyPlainText(head, options).readInto(
    entriesOnly((line, word, clue = "") => first.push(makeRow(line, [word, clue]))),
  );
  if (plain.form === "clues") return readPairs(reading, first, options);

  const wanted = options.clueColumn ?? options.wordColumn;
  if (wanted !== undefined && (wanted !== "1" || options.clueColumn))
    throw new BadChoice((says) => says.noSuchColumn(excerpt(wanted), ""));

  const entries = first.map(({ cells: [entry = ""] }) => entry);
  const lines = head.match(/\S.*/g) ?? [];
  // Rows of words, times and signs, as in a log. A plain number may be a word's count.
  const odd = () => entries.filter((entry) => !isPlayable(entry) && !/^\d+$/.test(entry));
  const isData = entries.length >= 3 * lines.length && odd().length * 3 >= entries.length;
  if (isData && lines.length > 1) throw foreignFile("code");
  const keptPhrases = !options.phrases && entries.some((entry) => /\p{L} \p{L}{2}/u.test(entry));
  const pairs = withBlocksJoined(head, "$1, $2\n")
    .split(/\r\n?|\n/)
    .flatMap((text, at) => (POSSIBLE_PAIR.test(text) ? { line: at + 1, text } : []));
  const { withPhrases, mayBePairs } = textsOf(options);
  return {
    ...reading,
    ...(keptPhrases && { guess: { text: withPhrases } }),
    notes:
      pairs.length > 1 && pairs.length * 2 >= lines.length - 1
        ? [{ text: mayBePairs, cures: ["columns"], about: pairs }]
        : [],
  };
}

function withBlocksJoined(text: string, joined: string): string {
  const head = text.slice(0, HEAD_LENGTH);
  const blocks = head.match(TWO_LINES)?.length ?? 0;
  return blocks > 2 && blocks * 2.5 > (head.match(/\S.*/g)?.length ?? 0) ? text.replace(TWO_LINES, joined) : text;
}

function withCardsOnLines(text: string): string {
  if (!text.includes(";") || /[\r\n]/.test(text.trim())) return text;
  const separators = text
    .split(";", 50)
    .filter((card) => card.trim() !== "")
    .map((card) => CARD.exec(card.slice(0, 200))?.[1]);
  const [separator] = separators;
  if (separator === undefined || separators.length < 2 || separators.some((other) => other !== separator)) return text;
  checkMatchCount(text, /;/g);
  return text.replace(new RegExp(`([^;]{1,200}?)${separator}([^;]*);?`, "gy"), "$1 = $2\n");
}

/** When a column is chosen, each line must have two: at a tab, a wide gap or a slash, or else a space or a hyphen. */
function withSpacesAsColumns(text: string): string {
  const gap = /\S(?: {2}|\t| \/ )/.test(text)
    ? /^(.{0,200}?\p{L})(?: {2}|\t| \/ )[ \t]*(?=\p{L})/gmu
    : /^(.{0,200}?\p{L})(?: |-(?=\p{L}+\s*$))(?=\p{L})/gmu;
  return text.replace(gap, "$1 = ");
}
