// Step 4: cuts the lines into blocks, each a line with those under it that say more about it.
import { afterLabel, closesSentence, isWholeSentence, opensSentence, usesWord } from "./example-sentence.ts";
import { CLUE_LABEL, JOINING_WORD } from "./grammar.ts";
import { type ShapedLine, type Syntax, shapeOf } from "./line-shape.ts";
import { isNumberedHeading } from "./list-headings.ts";
import { countWords, isIndented, type ListLine } from "./list-line.ts";

/** How the records of one list are built. */
export interface RecordForm extends Syntax {
  /** What usually stands on the line under a word. */
  readonly below?: "clue" | "example";
}

export interface Block {
  readonly head: ShapedLine;
  readonly under: ShapedLine[];
  /** The line after the last of these. */
  readonly next?: ShapedLine;
}

type Fields = { readonly clue?: string; readonly sentence?: string; readonly unused: readonly ShapedLine[] };

export function* blocksOf(lines: Iterator<ListLine, void>, form: RecordForm): Generator<Block, void> {
  const { labels, clueLabel = "", wordLabel = "" } = form;
  const isClueFirst = clueLabel !== "" && labels.indexOf(clueLabel) < labels.indexOf(wordLabel);
  const advance = (line = lines.next().value) => (line ? shapeOf(line, form) : undefined);
  let [block, waiting]: [Block | undefined, ShapedLine[]] = [undefined, []];
  for (let line = advance(), next = advance(); line; [line, next] = [next, advance()]) {
    if (isClueFirst && line.shape === "field" && line.word === clueLabel) waiting.push(line);
    else if (block && belongs(line, block, next, form)) block.under.push(line);
    else {
      if (block) yield { head: block.head, under: block.under, next: line };
      [block, waiting] = [{ head: line, under: waiting }, []];
    }
  }
  if (block) yield block;
}

function belongs(line: ShapedLine, block: Block, next: ShapedLine | undefined, { below }: RecordForm): boolean {
  const { head } = block;
  const isHeading = line.hashes > 0 || line.gap === "underline" || isNumberedHeading(line.text);
  if (line.shape === "field") return true;
  if (isNextItem(line, head) || isHeading || isNumberedHeading(head.text)) return false;
  const isClue = below === "clue" && isItsClue(line, block, next);
  return isClue || isItsExample(line, head, below) || (isSetIn(line, head) && isDetail(line, block, next, below));
}

/** Right-aligned numbers make an item look indented under the one before. */
function isNextItem(line: ShapedLine, head: ShapedLine): boolean {
  return /\d/.test(line.marker) && line.value !== line.text && (/\d/.test(head.marker) || !isIndented(line, head));
}

/** Indented, quoted or written as a definition, where the line above is not. */
export function isSetIn(line: ShapedLine, head: ShapedLine): boolean {
  return isIndented(line, head) || (/^[>:]/.test(line.marker) && line.marker[0] !== head.marker[0]);
}

/** Whether a line reads as a clue or an example, and not as more entries. */
export function describes({ shape, value, marker }: ShapedLine): boolean {
  const isPhrase = shape !== "pair" && countWords(value) > 2 && JOINING_WORD.test(value);
  return isPhrase || shape === "sentence" || shape === "field" || marker[0] === ":";
}

/** Whether a line is a sentence that uses a word. */
export function isExample(line: ShapedLine | undefined, { word }: ShapedLine): boolean {
  if (line === undefined || line.shape === "pair" || (countWords(line.value) < 3 && line.shape !== "sentence"))
    return false;
  return (opensSentence(line.value) || (line.shape !== "short" && describes(line))) && usesWord(line.value, word);
}

function isDetail(line: ShapedLine, { head, under }: Block, next: ShapedLine | undefined, below?: string): boolean {
  // Several lines under a title or an item are the entries of a group, unless they read as clues.
  const hasSibling = under.length === 0 && next?.indent === line.indent && isIndented(next, head) && !describes(next);
  if (hasSibling && head.marker === "" && !/^[>:]/.test(line.marker) && line.shape !== "sentence") return false;
  // "Synonym: bold" under "brave - not afraid" is written unlike an entry.
  const isEntry =
    line.shape === "pair" && head.marker + line.marker === "" && (/:/.test(head.text) || !/:/.test(line.text));
  if (describes(line) || head.shape === "pair" || under.length > 0) return !isEntry;
  return head.marker !== "" && line.shape !== "pair" && !hasSibling && (below === "clue" || countWords(line.value) > 2);
}

function isItsExample(line: ShapedLine, head: ShapedLine, below?: string): boolean {
  const labelled = afterLabel(line.text.slice(line.marker.length));
  // "Sentence: One or more clauses." is the next entry after "Clause: Words with a verb."
  const isLikeHead =
    line.shape === "pair" && /:./.test(head.text) && isWholeSentence(line.value) === closesSentence(head.text);
  if (labelled !== undefined && !isLikeHead) return usesWord(labelled, head.word);
  if (line.shape !== "sentence" && (!below || (line.marker !== "" && line.marker === head.marker))) return false;
  // Where most entries have an example, one is believed without its word, as with "went" for "go".
  return isExample(line, head) || (below !== undefined && line.gap === "none" && /sentence|long/.test(line.shape));
}

function isItsClue(line: ShapedLine, { head, under }: Block, next: ShapedLine | undefined): boolean {
  const isLikeHead = (line.bold && head.bold) || (line.marker !== "" && !isIndented(line, head));
  if (under.length > 0 || head.shape !== "short" || /\d/.test(head.word) || isLikeHead) return false;
  if (line.shape !== "short") return line.shape !== "pair" || (head.hashes > 0 && next?.shape !== "pair");
  // A short line is either a short clue, or the first word under a title.
  return isExample(next, head) || (line.gap === "none" && countWords(line.word) > 1 && !isExample(next, line));
}

/** An entry's clue and example, and the lines that it has no place for, such as a second example. */
export function fieldsOf({ head, under }: Block, { below, clueLabel }: RecordForm): Fields {
  if (under.length === 0) return { clue: head.shape === "pair" ? head.value : undefined, unused: under };
  // A label alone on its line has its value on the next.
  const unused = under.filter(({ value }) => value !== "");
  const take = (test: (line: ShapedLine) => unknown) =>
    unused.some(test) ? unused.splice(unused.findIndex(test), 1)[0] : undefined;
  const hasLabel = ({ shape, marker }: ShapedLine) => shape === "field" || (shape === "pair" && marker[0] !== ":");
  const isNamedClue = (line: ShapedLine) => hasLabel(line) && (line.word === clueLabel || CLUE_LABEL.test(line.word));
  const isClue = (line: ShapedLine) =>
    line.shape !== "field" && (isSetIn(line, head) ? !hasLabel(line) : below === "clue");
  const labelled = take(({ text, marker }) => afterLabel(text.slice(marker.length)));
  const clue = head.shape === "pair" ? head.value : (take(isNamedClue)?.value ?? bodyOf(take(isClue)));
  const takeExample = (test: (line: ShapedLine) => boolean) => take((line) => line.marker[0] !== ":" && test(line));
  const example =
    labelled ?? takeExample((line) => isExample(line, head)) ?? takeExample(({ shape }) => shape === "sentence");
  return { clue, sentence: bodyOf(example), unused };
}

function bodyOf(line: ShapedLine | undefined): string | undefined {
  return line?.shape === "field" ? line.value : line?.text.slice(line.marker.length);
}
