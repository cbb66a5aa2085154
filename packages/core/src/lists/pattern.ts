// Step 5: finds the record that repeats in a list, and what its first line is usually like.
import { type Block, blocksOf, describes, isExample, isSetIn, type RecordForm } from "./blocks.ts";
import { withoutArticle } from "./grammar.ts";
import { findSyntax, type ShapedLine } from "./line-shape.ts";
import { isNumberedHeading } from "./list-headings.ts";
import { COUNT, countWords, isBareNumber, isCapitalised, isShort, type ListLine, share } from "./list-line.ts";
import { WORDS_AND_WHITESPACE } from "./separator.ts";

/** What a line may have in common with others. A heading is known by where it differs from the entries. */
export const TRAITS = {
  marked: ({ marker }: ShapedLine): boolean => marker !== "",
  hashed: ({ hashes }: ShapedLine): boolean => hashes > 0,
  bold: ({ bold }: ShapedLine): boolean => bold,
  withColon: ({ text }: ShapedLine): boolean => /[:：]$/.test(text),
  counted: ({ shape, word }: ShapedLine): boolean => shape !== "pair" && COUNT.test(word.slice(-50)),
  capitalised: ({ word }: ShapedLine): boolean => isCapitalised(word),
  inCapitals: ({ word }: ShapedLine): boolean => /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word),
  single: ({ word }: ShapedLine): boolean => countWords(word.slice(0, 100).replace(COUNT, "")) === 1,
};
export type Trait = keyof typeof TRAITS;

/** All that is known of a list from its first lines, with the traits that most of its entries have. */
export interface Pattern extends RecordForm, Readonly<Record<Trait, boolean>> {
  /** Enough lines have a clue that the rest must be entries without one. */
  readonly clued: boolean;
  /** A blank line stands between one entry and the next. */
  readonly spaced: boolean;
  /** Articles or commas show where an entry ends, so a space does not. */
  readonly phrased: boolean;
  /** Lines such as `Birds: heron, wren, swift`. */
  readonly grouped: boolean;
  /** Nothing but words and whitespace, which is always split at the whitespace. */
  readonly bare: boolean;
  /** Sentences, and no list at all. */
  readonly prose: boolean;
  /** The owner wants each line played whole. */
  readonly wholeLines: boolean;
}

const COMMA = /\p{L}[,;](?!\s?[-¨\d])/u;
const FULL_STOP = /\p{L}{2}[.!?]["”']?(?:\s|$)|[。！？]/u;

export function findPattern(sample: readonly ListLine[], wholeLines: boolean): Pattern {
  const syntax = findSyntax(sample);
  const blocksIf = (below: RecordForm["below"]) =>
    [...blocksOf(sample.values(), { ...syntax, below })].filter(({ head, under }) =>
      head.hashes > 0 ? below === "clue" && under.length > 0 : !isNumberedHeading(head.text),
    );
  // Each form of record is tried on the lines, and kept if most entries have it.
  const below = haveClueBelow(blocksIf("clue")) ? "clue" : haveExamples(blocksIf("example")) ? "example" : undefined;
  const blocks = blocksIf(below);
  const all = blocks.map(({ head }) => head);
  const heads = all.filter(({ shape }) => shape !== "sentence");
  const [pairs, body] = [heads.filter(({ shape }) => shape === "pair"), withoutTitles(heads)];
  const clued = pairs.length > 0 && pairs.length * 3 >= heads.length;
  const isUsual = (has: (line: ShapedLine) => boolean) =>
    share(body, has) > 0.5 || Math.min(share(body, has), share(heads, has)) >= 0.5;
  const usual = Object.entries(TRAITS).map(([name, has]) => [name, isUsual(has)]);
  return {
    ...syntax,
    ...(Object.fromEntries(usual) as Record<Trait, boolean>),
    below,
    wholeLines,
    clued,
    spaced: share(body.slice(1), ({ gap }) => gap !== "none") > 0.5,
    phrased: share(heads, ({ word }) => (isShort(word) && withoutArticle(word) !== word) || COMMA.test(word)) >= 0.5,
    grouped: clued && share(pairs, isGroup) >= 0.8,
    bare: blocks.every(({ head, under }) => under.length === 0 && WORDS_AND_WHITESPACE.test(head.text) && !head.bold),
    prose: !wholeLines && share(all, isRunningText) > 0.5 && all.some(({ text }) => FULL_STOP.test(text)),
  };
}

/** The first line may be a title, and a worksheet may have as many lines above its first item as below it. */
function withoutTitles(heads: ShapedLine[]): ShapedLine[] {
  const items = heads.slice(heads.findIndex(({ marker }) => marker !== "" && !isBareNumber(marker)));
  const areItems = items.length > Math.max(1, heads.length / 3 - 1) && share(items, TRAITS.marked) > 0.5;
  return areItems ? items : heads.slice(heads.length > 1 ? 1 : 0);
}

function haveClueBelow(blocks: readonly Block[]): boolean {
  const isClue = (line: ShapedLine, head: ShapedLine) =>
    (isSetIn(line, head) && line.marker + head.marker !== "") ||
    (describes(line) && (line.shape !== "short" || countWords(line.value) > countWords(head.word) + 2));
  const found = blocks.filter(({ head, under }) => head.shape === "short" && under.some((line) => isClue(line, head)));
  const startsWithExample = ({ head, under: [line] }: Block) =>
    line?.shape === "sentence" && !isSetIn(line, head) && isExample(line, head);
  // One word above a sentence may be a title above an instruction, so it takes a list of them.
  const areSeveral = found.length > 1 || found[0]?.under.length === 2;
  return areSeveral && found.length * 2 > blocks.length && share(found, startsWithExample) <= 0.5;
}

function haveExamples(blocks: readonly Block[]): boolean {
  const found = blocks.filter(({ head, under }) =>
    under.some((line) => isExample(line, head) || (head.shape === "pair" && describes(line))),
  );
  return found.length > 1 && found.length * 3 >= blocks.length;
}

/** Three entries or more, after a name or after the letters that they share: `sh: ship, wish, shop`. */
function isGroup({ word, value, text }: ShapedLine): boolean {
  const [items, letters] = [value.split(/,\s*/, 50), word.replace("-", "")];
  const isNamed = (isCapitalised(word) && text.includes(":")) || items.every((item) => item.includes(letters));
  return isNamed && items.length > 2 && items.every((item) => countWords(item) < 3);
}

function isRunningText({ shape, word, marker, text }: ShapedLine): boolean {
  // A sentence may have a colon in it. One with its answer in brackets is an entry.
  const isSplitSentence = shape === "pair" && /[.,]/.test(word) && !isShort(word) && !text.endsWith(")");
  return marker === "" && (isSplitSentence || shape === "sentence" || shape === "long");
}
