import { printable } from "../words/printable.ts";
import { ARTICLE, ENDING, JOINING_WORD, MARK, SHORT_LABEL } from "./grammar.ts";
import { BULLET, COUNT, isBareNumber, isShort, type ListLine, NUMBER } from "./list-line.ts";
import type { ListMessages } from "./messages.ts";
import type { Pattern } from "./pattern.ts";
import type { ListNote } from "./word-list.ts";

/**
 * The BETWEEN patterns capture a place to split at. They also match brackets, uncaptured, so as not to split inside.
 */
const BRACKETS = String.raw`\([^()]{0,80}\)|\[[^[\]]{0,80}\]`;
const COMMA = String.raw`[,;，；、،](?!\s?(?:${ENDING}\s*(?:[,(]|$)|${SHORT_LABEL}\.))`;
const NEXT_ITEM = String.raw`(?<=[^,]\s)(?:${BULLET}|\|)(?=\s)|(?<=\s)${NUMBER}(?=[\s\p{L}])|\t|\s{3}`;
const INNER_COUNT = String.raw`\s\(?\d+\)?(?=[\s,;]|$)`;
const BETWEEN_ITEMS = new RegExp(`(${COMMA}|${NEXT_ITEM})|${BRACKETS}`, "gu");
const BETWEEN_COUNTED_ITEMS = new RegExp(`(${COMMA}|${NEXT_ITEM}|${INNER_COUNT})|${BRACKETS}`, "gu");
/** Whitespace between words, but not before a remark, a label, a mark, an ending or a second spelling of the same word. */
const BETWEEN_WORDS = new RegExp(
  String.raw`^\(\p{L}{1,5}\)\s|${BRACKETS}|(?<![/,\s]|\bOR|^${MARK})(\s+)(?![\s(\[/\{]|OR \p{Ll}|(?:${MARK}|[+!·])+(?:\s|$)|${SHORT_LABEL}\.|${ENDING}$)`,
  "gu",
);
const HAS_COMMA = new RegExp(COMMA, "u");
const TWO_COMMAS = /,[^,]+,/;
/** A noun as a dictionary has it, such as `der Igel`, `die Kerze, -n` or `el/la guía`. */
const NOUN = new RegExp(
  String.raw`^${ARTICLE}(?:/${ARTICLE} \S+| \S+, ?${ENDING}| \p{Lu}\S+(?: \(.*\))?| \S+/${ARTICLE} \S+)$`,
  "u",
);
const LINES_NAMED = 3;

/** The entries of a line that has no clue, each with any item that it was split from at a space. */
export function* entriesOn(
  { marker }: ListLine,
  words: string,
  usual: Pattern,
): Generator<[entry: string, item?: string]> {
  const count = usual.counted ? (COUNT.exec(words.slice(-50))?.[0] ?? "") : "";
  const text = words.slice(0, words.length - count.length);
  const isItem = (marker !== "" && (usual.marked || !isBareNumber(marker))) || (usual.clued && !usual.grouped);
  const keepsPhrases = !usual.prose && (usual.phrased || HAS_COMMA.test(text));
  // One comma in a row of words may be a typing mistake. Two or more separate items, however long the items are.
  const keepsAll = usual.wholeLines || isItem || (keepsPhrases && TWO_COMMAS.test(text));
  for (const item of usual.wholeLines ? [text] : splitLazily(text, count ? BETWEEN_COUNTED_ITEMS : BETWEEN_ITEMS)) {
    if (keepsAll || !/\s/.test(item) || (keepsPhrases && isShort(item)) || (!usual.bare && NOUN.test(item)))
      yield [item];
    else for (const word of splitLazily(item, BETWEEN_WORDS)) yield [word, word === item ? undefined : item];
  }
}

/**
 * The doubt about items that were split at a space. If all were, the words are probably just set out in rows, which
 * raises none. It does if the rows could be phrases, such as "ice cream" or "to give up".
 */
export function noteOnSplits(split: ReadonlyMap<number, string>, isAnyWhole: boolean, says: ListMessages): ListNote[] {
  // No phrase has a wide gap in it.
  const items = [...split].filter(([, item]) => /\S \S/.test(item));
  const examples = items.slice(0, LINES_NAMED).map(([line, item]) => ({ line, text: printable(item, 30) }));
  const arePairs = items.length > 2 && items.every(([, item]) => item.split(" ", 3).length === 2);
  const arePhrases = items.length > 1 && examples.some(({ text }) => JOINING_WORD.test(text));
  if (items.length === 0 || !(isAnyWhole || arePairs || arePhrases)) return [];
  return [{ text: says.splitLines(examples, items.length), cure: "phrases", lines: items.map(([line]) => line) }];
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
