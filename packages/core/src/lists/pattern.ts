// Step 5: finds the record that repeats in a list, and what its first line is usually like.
import { type Block, blocksOf, describes, isExample, isSetIn, type RecordForm } from "./blocks.ts";
import { withoutArticle } from "./grammar.ts";
import { findSyntax, type ShapedLine } from "./line-shape.ts";
import { isNumberedHeading } from "./list-headings.ts";
import { COUNT, countWords, isBareNumber, isCapitalised, isShort, type ListLine, share } from "./list-line.ts";
import { WORDS_AND_WHITESPACE } from "./separator.ts";

/** What a line may have in common with others. A heading is known by where it differs from the entries. */
export const TRAITS: Readonly<Record<Trait, (line: ShapedLine) => boolean>> = {
  marked: ({ marker }) => marker !== "",
  hashed: ({ hashes }) => hashes > 0,
  bold: ({ bold }) => bold,
  spaced: ({ gap }) => gap !== "none",
  withColon: ({ text }) => /[:：]$/.test(text),
  counted: ({ shape, word }) => shape !== "pair" && COUNT.test(word.slice(-50)),
  capitalised: ({ word }) => isCapitalised(word),
  inCapitals: ({ word }) => /\p{Lu}{2}/u.test(word) && !/\p{Ll}/u.test(word),
  single: ({ word }) => countWords(word.slice(0, 100).replace(COUNT, "")) === 1,
  // An article or a comma shows where an entry ends, so that a space does not.
  phrased: ({ word }) => (isShort(word) && withoutArticle(word) !== word) || /\p{L}[,;](?!\s?[-¨\d])/u.test(word),
};
type Trait =
  | "marked"
  | "hashed"
  | "bold"
  | "spaced"
  | "withColon"
  | "counted"
  | "capitalised"
  | "inCapitals"
  | "single"
  | "phrased";

/** All that is known of a list from its first lines, with the traits that most of its entries have. */
export interface Pattern extends RecordForm, Readonly<Record<Trait, boolean>> {
  /** Enough lines have a clue that the rest must be entries without one. */
  readonly clued: boolean;
  /** Lines such as `Birds: heron, wren, swift`. */
  readonly grouped: boolean;
  /** Nothing but words and whitespace, which is always split at the whitespace. */
  readonly bare: boolean;
  /** Sentences, and no list at all. */
  readonly prose: boolean;
  /** The owner wants each line played whole. */
  readonly wholeLines: boolean;
}

const GROUP_ON_A_LINE = /^\P{L}*\p{Lu}[^:,]{0,40}:(?:\s*[^\s,]+(?: [^\s,]+)?,){2,}\s*[^\s,]+(?: [^\s,]+)?$/u;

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
  const pairs = heads.filter(({ shape }) => shape === "pair");
  // The first line may be a title, and a worksheet may have as many lines above its first item as below it.
  const items = heads.slice(heads.findIndex(({ marker }) => marker !== "" && !isBareNumber(marker)));
  const body =
    items.length > Math.max(1, heads.length / 3 - 1) && share(items, TRAITS.marked) > 0.5
      ? items
      : heads.slice(heads.length > 1 ? 1 : 0);
  const isUsual = (has: (line: ShapedLine) => boolean) =>
    (share(body, has) >= 0.5 && share(heads, has) >= 0.5) || share(body, has) > 0.5;
  const usual = Object.entries(TRAITS).map(([name, has]) => [name, isUsual(has)]);
  const isRunningText = ({ shape, word, marker }: ShapedLine) =>
    marker === "" && (shape === "pair" ? /[.,]/.test(word) && !isShort(word) : /sentence|long/.test(shape));
  return {
    ...syntax,
    ...(Object.fromEntries(usual) as Record<Trait, boolean>),
    spaced: share(body.slice(1), TRAITS.spaced) > 0.5,
    phrased: share(heads, TRAITS.phrased) >= 0.5,
    below,
    wholeLines,
    clued: pairs.length > 0 && pairs.length * 3 >= heads.length,
    grouped:
      pairs.length * 3 >= heads.length && share(pairs, ({ text }) => GROUP_ON_A_LINE.test(text.slice(0, 2000))) >= 0.8,
    bare: blocks.every(({ head, under }) => under.length === 0 && WORDS_AND_WHITESPACE.test(head.text) && !head.bold),
    prose:
      !wholeLines &&
      share(all, isRunningText) > 0.5 &&
      all.some(({ text }) => /\p{L}{2}[.!?]["”']?(?:\s|$)|[。！？]/u.test(text)),
  };
}

function haveClueBelow(blocks: readonly Block[]): boolean {
  const isClue = (line: ShapedLine, head: ShapedLine) =>
    (isSetIn(line, head) && line.marker + head.marker !== "") ||
    (describes(line) && (line.shape !== "short" || countWords(line.value) > countWords(head.word) + 2));
  const found = blocks.filter(({ head, under }) => head.shape === "short" && under.some((line) => isClue(line, head)));
  const areExamples =
    share(
      found,
      ({ head, under: [line] }) => line?.shape === "sentence" && !isSetIn(line, head) && isExample(line, head),
    ) > 0.5;
  // One word above a sentence may be a title above an instruction, so it takes a list of them.
  return (found.length > 1 || found[0]?.under.length === 2) && found.length * 2 > blocks.length && !areExamples;
}

function haveExamples(blocks: readonly Block[]): boolean {
  const found = blocks.filter(({ head, under }) =>
    under.some((line) => isExample(line, head) || (head.shape === "pair" && describes(line))),
  );
  return found.length > 1 && found.length * 3 >= blocks.length;
}
