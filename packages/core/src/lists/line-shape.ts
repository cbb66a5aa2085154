// Step 3: tells what each line holds, by itself.
import { afterLabel, closesSentence, isWholeSentence, opensSentence } from "./example-sentence.ts";
import { CLUE_LABEL, JOINING_WORD, WORD_LABEL } from "./grammar.ts";
import { isNumberedHeading } from "./list-headings.ts";
import { countWords, isBareNumber, isShort, type ListLine, share } from "./list-line.ts";
import { areNumbersClues, chooseSeparator, SURE_SEPARATOR, splitAt } from "./separator.ts";

/** How the lines of one list are written. */
export interface Syntax {
  readonly separator: RegExp;
  /** Labels that come again and again, such as `Meaning` or `Español`, in the order of a record. They are no words. */
  readonly labels: readonly string[];
  readonly wordLabel?: string;
  readonly clueLabel?: string;
  readonly numbersAreClues?: boolean;
  /** Most lines are numbered or bulleted, so even a bare number in front of one is no part of it. */
  readonly hasItems: boolean;
}

export interface ShapedLine extends ListLine {
  /**
   * - `pair`: `otter - floats`, with `word` and `value`. `field`: `Example: It swam.`, with its label as `word`.
   * - `short`: one entry. `row`: several, between commas. `long`: more words than an entry has.
   * - `sentence`: several words, with a capital or a full stop.
   */
  readonly shape: "pair" | "field" | "short" | "row" | "long" | "sentence";
  /** Without a separator, this is all of the line after its marker. So is `value`. */
  readonly word: string;
  readonly value: string;
}

/** Dots or a line to write on after an entry, or a separator with no clue after it. */
const AFTER_ENTRY = /(?<=[\p{L}):=–—-])\s{0,9}(?:_{3}|\.{4})[_.\s]{0,200}$|(?:(?<!,)\s[-–—]|\s?[=:])$/u;
const NUMBER_FIRST = /^(\d[\d ,.]{0,12}?)\s?[-–—=:\t]\s*(\p{L}.*)/u;
const LABELLED = /^([^:：=]{1,40}?)(?:\s?[:：]|(?<=^\p{Lu}.*)\s[-–—=]\s)\s*(?:"(.*)"|'(.*)'|(.*))$/u;

export function findSyntax(sample: readonly ListLine[]): Syntax {
  const lines = sample.filter(({ hashes, text }) => hashes === 0 && !isNumberedHeading(text));
  const hasItems = share(lines.length > 2 ? lines.slice(1) : lines, ({ marker }) => marker) > 0.5;
  const rough = { separator: SURE_SEPARATOR, hasItems, ...findLabels(lines) };
  // Examples and instructions say nothing of how the entries are written.
  const kept = lines.map((line) => shapeOf(line, rough)).filter(({ shape }) => shape !== "field");
  const entries = kept.filter(({ shape, text }) => shape !== "sentence" || text.includes("\t"));
  const texts = (entries.length * 4 > kept.length ? entries : kept).map((line) => bodyOf(line, hasItems));
  const numbersAreClues = areNumbersClues(lines.map(({ text }) => text.replace(/^\d+[.)]\s/, "")));
  return { ...rough, separator: chooseSeparator(texts, hasItems), numbersAreClues };
}

function findLabels(lines: readonly ListLine[]): Pick<Syntax, "labels" | "wordLabel" | "clueLabel"> {
  const pairs = lines.map((line) => labelOf(bodyOf(line, true)));
  // The same word on the next line is its second meaning.
  const starts = pairs.filter(([label], at) => label !== "" && label !== pairs[at - 1]?.[0]);
  const valuesOf = (label: string) => starts.filter(([other]) => other === label).map(([, value]) => value);
  const isOfExample = (label: string) => afterLabel(`${label}:`) !== undefined;
  const repeated = [...new Set(starts.map(([label]) => label))].filter((label) => valuesOf(label).length > 1);
  const unlabelled = pairs.filter(([label]) => !repeated.includes(label)).length;
  // Where all the lines have a label, one of the labels is the word's, whatever its language.
  const isAllLabelled = unlabelled * 5 < lines.length;
  const labels = repeated.filter((label) => {
    const values = valuesOf(label);
    const isInMost = values.length > (isAllLabelled ? 1 : 2) && values.length * 3 >= unlabelled;
    return (
      (isInMost && new Set(values).size > 1) || isOfExample(label) || WORD_LABEL.test(label) || CLUE_LABEL.test(label)
    );
  });
  const isEntry = (value: string) => value !== "" && isShort(value) && !/[,?]/.test(value);
  const ofEntries = labels.filter(
    (label) => isAllLabelled && !CLUE_LABEL.test(label) && share(valuesOf(label), isEntry) > 0.8,
  );
  const wordLabel = labels.find((label) => WORD_LABEL.test(label)) ?? ofEntries[0];
  const others = labels.filter((label) => wordLabel && label !== wordLabel && !isOfExample(label));
  const clueLabel = labels.find((label) => CLUE_LABEL.test(label)) ?? others[0];
  return { labels: isAllLabelled && !wordLabel ? [] : labels, wordLabel, clueLabel };
}

/** The label is in small letters and without a plural s, since people do not write it the same way each time. */
function labelOf(body: string): [label: string, value: string] {
  const [, label = "", ...values] = LABELLED.exec(body.slice(0, 2000)) ?? [];
  // "Sentences:" alone on a line heads those for the whole list.
  return /s\s?:$/.test(body.slice(-3)) ? ["", ""] : [label.toLowerCase().replace(/(?<=.{4})s$/, ""), values.join("")];
}

function bodyOf({ text, marker }: ListLine, hasItems: boolean): string {
  return hasItems || !isBareNumber(marker) ? text.slice(marker.length) : text;
}

export function shapeOf(line: ListLine, syntax: Syntax): ShapedLine {
  const { separator, labels, wordLabel, numbersAreClues, hasItems } = syntax;
  const body = bodyOf(line, hasItems);
  const [label, value] = labels.length > 0 ? labelOf(body) : ["", ""];
  // The label of a word marks an item, as a bullet does.
  if (label === wordLabel) return shaped({ ...line, marker: label }, "short", value, value);
  if (labels.includes(label)) return shaped(line, "field", label, value);

  const [, number, numeral] = (numbersAreClues && NUMBER_FIRST.exec(line.text)) || [];
  const [word, clue = ""] = splitAt(separator, body, numbersAreClues) ?? (number ? [numeral, number] : []);
  // A sentence may have a dash or a colon in it too.
  const isPair = word !== undefined && (isShort(word) || isShort(clue) || !/[.,]/.test(word) || !opensSentence(word));
  if (isPair) return shaped(line, "pair", word.replace(AFTER_ENTRY, ""), clue);
  const entry = body.length < 500 ? body.replace(AFTER_ENTRY, "") : body;
  return shaped(line, shapeOfWords(entry.slice(0, 2000), body), entry, body);
}

/** Spreading the line into the new object would double the time that a long list takes. */
function shaped(line: ListLine, shape: ShapedLine["shape"], word: string, value: string): ShapedLine {
  const { number, gap, indent, text, marker, hashes, bold } = line;
  return { number, gap, indent, text, marker, hashes, bold, shape, word, value };
}

function shapeOfWords(words: string, line: string): ShapedLine["shape"] {
  const items = words.split(/[,;，、]\s*|\t|\s{3}/);
  if (/[。！？]$/.test(words)) return "sentence";
  if (!items.every(isShort))
    return closesSentence(line) || (opensSentence(line) && JOINING_WORD.test(words)) ? "sentence" : "long";
  if (isWholeSentence(line) && / \P{Lu}/u.test(line) && share(items, (item) => countWords(item) > 1) >= 0.5)
    return "sentence";
  return items.length > 1 ? "row" : "short";
}
