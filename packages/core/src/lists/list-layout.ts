import { BARE_HYPHEN, LIKELY_SEPARATOR, SURE_SEPARATOR, splitClue, TAB } from "./clue-line.ts";
import { withoutArticle } from "./grammar.ts";
import { isNumberedHeading } from "./list-headings.ts";
import { countWords, isBareNumber, isCapitalised, type Layout, type ListLine } from "./list-line.ts";

/** An entry of more words than this is taken for a sentence, where nothing else marks it as an entry. */
export const MAX_ENTRY_WORDS = 4;

export const WORDS_AND_WHITESPACE: RegExp = /^[\p{L}\p{M}\s'’-]*$/u;
const SHORT_SENTENCE = /^\p{Lu}[^\s,]*(?: [^\s,]+){2,3}[.!?]$/u;
const LABELLED = /^\p{Lu}[^:,]{0,40}:(?:\s*[^\s,]+(?: [^\s,]+)?,){2,}\s*[^\s,]+(?: [^\s,]+)?$/u;

export function isInCapitals(text: string): boolean {
  return /\p{Lu}{2}/u.test(text) && !/\p{Ll}/u.test(text);
}

/** A line without its number or bullet. */
export function unmarked({ text, marker }: ListLine, marked: boolean): string {
  return marked || !isBareNumber(marker) ? text.slice(marker.length) : text;
}

export function judgeLayout(sample: readonly ListLine[], wholeLines: boolean): Layout {
  const lines = sample.filter(({ hashes, text }) => hashes === 0 && !isNumberedHeading(text));
  // The first line may be a title.
  const body = lines.length > 1 && lines[0] === sample.find(({ hashes }) => hashes === 0) ? lines.slice(1) : lines;
  const marked = isMarked(body);
  const texts = lines.map((line) => unmarked(line, marked));
  const separator = chooseSeparator(texts, marked);
  const pairs = texts.map((text) => splitClue(text, separator));
  const entries = texts.map((text, at) => pairs[at]?.word ?? text);
  const cluedCount = pairs.filter(
    (pair) => pair && (countWords(pair.word) <= MAX_ENTRY_WORDS || !/[.,]/.test(pair.word)),
  ).length;
  const articled = texts.filter((text) => withoutArticle(text) !== text && countWords(text) <= MAX_ENTRY_WORDS);
  const withArticles = articled.length > 1 && articled.length * 2 > lines.length;
  const oneEntryEach = wholeLines || withArticles || share(body, isLoneWord) > 0.5;
  const clued = cluedCount > 0 && cluedCount * 3 >= lines.length;
  return {
    marked,
    counted: !clued && [body, lines].some((some) => share(some, ({ count }) => count) > 0.5),
    separator,
    clued,
    labelled: clued && texts.filter((text) => LABELLED.test(text.slice(0, 2000))).length >= cluedCount * 0.8,
    withArticles,
    withCommas: share(texts, (text) => /\p{L}[,;](?!\s?[-¨\d])/u.test(text)) >= 0.5,
    spaced: share(body, ({ gap }) => gap !== "none") > 0.6,
    bold: share(lines, ({ bold }) => bold) > 0.5,
    capitalised: share(entries, isCapitalised) > 0.5,
    inCapitals: share(entries, isInCapitals) > 0.5,
    singleWords: share(entries, (entry) => countWords(entry) === 1) >= 0.5,
    oneEntryEach,
    wholeLines,
    prose: !oneEntryEach && !marked && !clued && isProse(texts),
  };
}

function isLoneWord({ text, marker, count }: ListLine): boolean {
  return !/[\s,;。]/.test(text.slice(marker.length, text.length - count.length));
}

function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/**
 * Whether most lines are numbered or bulleted. A worksheet may have as many lines above its list as in it, so it is
 * enough that most lines are from the first item on.
 */
function isMarked(lines: readonly ListLine[]): boolean {
  const fromFirst = lines.slice(lines.findIndex(({ marker }) => marker !== "" && !isBareNumber(marker)));
  return [lines, fromFirst.length > 1 && fromFirst.length * 3 >= lines.length ? fromFirst : []].some(
    (some) => share(some, ({ marker }) => marker) > 0.5,
  );
}

function chooseSeparator(texts: readonly string[], marked: boolean): RegExp {
  if (isTabbed(texts, marked)) return TAB;
  const count = (separator: RegExp) =>
    texts.flatMap((text) => splitClue(text, separator) ?? []).filter(({ word }) => countWords(word) <= MAX_ENTRY_WORDS)
      .length;
  const sure = count(SURE_SEPARATOR);
  if (sure * 10 >= texts.length * 9) return SURE_SEPARATOR;
  if (count(LIKELY_SEPARATOR) * 2 > texts.length) return LIKELY_SEPARATOR;
  return sure === 0 && texts.length > 2 && count(BARE_HYPHEN) === texts.length ? BARE_HYPHEN : SURE_SEPARATOR;
}

/** Bare words between tabs are just words, unless every line has one tab and some cell has a space. */
function isTabbed(texts: readonly string[], marked: boolean): boolean {
  // A pattern for the whole line would run out of stack on a very long one, once Node has stopped optimising patterns.
  const tabbed = texts.filter((text) => text.includes("\t") && /^[^\t]+\t+[^\t]+$/.test(text));
  if (tabbed.length * 2 <= texts.length) return false;
  if (marked) return true;
  if (texts.length === 1) return countWords(tabbed[0]?.split("\t").at(-1) ?? "") > 2;
  const hasSpace = tabbed.some((text) => /[^\s] +[^\s]/.test(text));
  return hasSpace && (tabbed.length === texts.length || !texts.every((text) => WORDS_AND_WHITESPACE.test(text)));
}

/** Whether most of the words are in long runs that end with a full stop, as in sentences. */
function isProse(texts: readonly string[]): boolean {
  if (texts.length > 1 && share(texts, (line) => SHORT_SENTENCE.test(line)) > 0.5) return true;
  const text = texts.map((line) => line.slice(0, 2000)).join("\n");
  // Chinese and Japanese have no spaces, and about two characters to a word.
  const size = (run: string) => (/[。！？]/.test(run) ? run.length / 2 : countWords(run.trim()));
  const runs = text.split(/[\n\t,;]/).map(size);
  const total = (sizes: number[]) => sizes.reduce((sum, words) => sum + words, 0);
  const stops = text.match(/\p{L}{2}[.!?]["”']?(?=\s|$)|[。！？]/gu)?.length ?? 0;
  const inSentences = total(runs.filter((words) => words > MAX_ENTRY_WORDS));
  return inSentences * 2 > total(runs) && stops > 0 && stops * 60 >= inSentences;
}
