import { printable } from "../words/printable.ts";
import { ARTICLE, ENDING, SHORT_LABEL } from "./grammar.ts";
import { MAX_ENTRY_WORDS } from "./list-layout.ts";
import {
  BULLET,
  countWords,
  isBareNumber,
  type Layout,
  type ListLine,
  NUMBER,
  withoutPunctuation,
} from "./list-line.ts";
import type { ListMessages } from "./messages.ts";
import type { EntrySink } from "./word-list.ts";

/**
 * The BETWEEN patterns capture a place to split at. They also match brackets, uncaptured, so as not to split inside.
 */
const BRACKETS = String.raw`\([^()]{0,80}\)|\[[^[\]]{0,80}\]`;
const COMMA = String.raw`[,;，；、،](?!\s?(?:${ENDING}\s*(?:[,(]|$)|${SHORT_LABEL}\.))`;
const NEXT_ITEM = String.raw`(?<=[^,]\s)(?:${BULLET}|\|)(?=\s)|(?<=\s)${NUMBER}(?=[\s\p{L}])|\t|\s{3}`;
const COUNT = String.raw`\s\(?\d+\)?(?=[\s,;]|$)`;
const BETWEEN_ITEMS = new RegExp(`(${COMMA}|${NEXT_ITEM})|${BRACKETS}`, "gu");
const BETWEEN_COUNTED_ITEMS = new RegExp(`(${COMMA}|${NEXT_ITEM}|${COUNT})|${BRACKETS}`, "gu");
/** Whitespace between words, but not before a remark, a label, an ending or a second spelling of the same word. */
const BETWEEN_WORDS = new RegExp(
  String.raw`^\(\p{L}{1,5}\)\s|${BRACKETS}|(?<![/,\s])(\s+)(?![\s(\[/\{]|${SHORT_LABEL}\.|${ENDING}$)`,
  "gu",
);
const BREAK = /[\s,;，；、،]/;
const HAS_COMMA = new RegExp(COMMA, "u");
const TWO_COMMAS = /,[^,]+,/;
/** A noun in a dictionary's notation, such as `die Kerze, -n` or `el/la guía`. */
const NOUN_IN_NOTATION = new RegExp(String.raw`^${ARTICLE}(?:/${ARTICLE} \S+| \S+, ?${ENDING})$`, "u");
/** A word that joins others into a phrase. */
const JOINING_WORD = /(?:^| )(?:an?|the|to|of) \p{L}/u;

const LINES_NAMED = 3;

/** Splits a line that has no clue into entries, and remembers the lines where it may have broken up a phrase. */
export class EntrySplitter {
  readonly #layout: Layout;
  readonly #list: EntrySink;
  readonly #examples: { line: number; text: string }[] = [];
  #splitLines = 0;
  #wholeItems = 0;
  #longestRun = 0;

  constructor(layout: Layout, list: EntrySink) {
    this.#layout = layout;
    this.#list = list;
  }

  add({ number, marker, count }: ListLine, text: string): void {
    const { wholeLines, marked, counted, clued, labelled, withArticles, withCommas, prose } = this.#layout;
    if (wholeLines || !BREAK.test(text)) {
      this.#list.add(number, withoutPunctuation(text));
      this.#wholeItems++;
      return;
    }
    const isItem = (marker !== "" && (marked || !isBareNumber(marker))) || (clued && !labelled);
    const keepsPhrases = !prose && (withArticles || withCommas || HAS_COMMA.test(text));
    // One comma in a row of words may be a typing mistake. Two or more separate items, however long the items are.
    const keepsLongPhrases = keepsPhrases && TWO_COMMAS.test(text);
    let firstSplit: string | undefined;
    for (const item of splitLazily(text, counted && count !== "" ? BETWEEN_COUNTED_ITEMS : BETWEEN_ITEMS)) {
      const isPhrase = () => (keepsPhrases && countWords(item) <= MAX_ENTRY_WORDS) || NOUN_IN_NOTATION.test(item);
      const isWhole = isItem || keepsLongPhrases || !/\s/.test(item) || isPhrase();
      let run = 0;
      for (const entry of isWhole ? [item] : splitLazily(item, BETWEEN_WORDS)) {
        this.#list.add(number, withoutPunctuation(entry));
        run++;
      }
      if (run === 1) this.#wholeItems++;
      else firstSplit ??= item;
      this.#longestRun = Math.max(this.#longestRun, run);
    }
    if (firstSplit !== undefined && this.#splitLines++ < LINES_NAMED) {
      this.#examples.push({ line: number, text: printable(firstSplit, 30) });
    }
  }

  noteSplitLines(messages: ListMessages): void {
    // If every line was split, the words are probably just set out in rows, which needs no note. It does if the rows
    // could be phrases, such as "ice cream" or "to give up".
    const arePairs = this.#splitLines > 2 && this.#longestRun === 2;
    const arePhrases = this.#splitLines > 1 && this.#examples.some(({ text }) => JOINING_WORD.test(text));
    if (this.#splitLines > 0 && (this.#wholeItems > 0 || arePairs || arePhrases)) {
      this.#list.note({
        text: messages.splitLines(this.#examples, this.#splitLines),
        cure: "phrases",
        lines: this.#examples.map(({ line }) => line),
      });
    }
  }
}

export function isSentence(text: string): boolean {
  const isLong = (item: string) => countWords(item) > MAX_ENTRY_WORDS;
  return /[.!?:]["”']?$/.test(text.slice(-2)) && text.split(/[,;]\s*/, 20).some(isLong);
}

/** Splits a text lazily, since one line may hold millions of entries. */
function* splitLazily(text: string, between: RegExp): Generator<string> {
  let start = 0;
  for (const found of text.matchAll(between)) {
    if (found[1] === undefined) continue;
    const piece = text.slice(start, found.index).trim();
    if (piece !== "") yield piece;
    start = found.index + found[0].length;
  }
  const last = text.slice(start).trim();
  if (last !== "") yield last;
}
