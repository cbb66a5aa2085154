// A list is a record that repeats. Steps 1 to 5 find that pattern from the first lines of a text, and step 6 holds
// every block of lines against it. Each step has its own file, which begins with its number.
import { type Role, rolesOf } from "./block-roles.ts";
import { type Block, blocksOf, fieldsOf } from "./blocks.ts";
import { entriesOn, noteOnSplits } from "./line-entries.ts";
import { type Heading, nestHeading } from "./list-headings.ts";
import { type ListLine, listLines, withoutPunctuation } from "./list-line.ts";
import { type ListMessages, listMessages } from "./messages.ts";
import { findPattern, type Pattern } from "./pattern.ts";
import type { EntrySink, WordListOptions } from "./word-list.ts";

/** A plain text, as judged from its first thousand lines. */
export interface PlainText {
  /** Bare words, a numbered or bulleted list, words with their clues, or sentences that are no list. */
  readonly form: "words" | "items" | "clues" | "prose";
  /** Tells the sink of every entry. It may be called more than once. */
  readInto(list: EntrySink): void;
}

const LINES_SURVEYED = 1000;
/** Anything but line ends, the letters of the commoner alphabets, and an apostrophe or a hyphen after one of them. */
const MORE_THAN_WORDS = /[^a-zA-Z\u00c0-\u052f\r\n'-]|\r(?!\n)|['-](?<=(?:^|[\n-]).)/;

/** The first half of `parseWordList`, for a reader that wants to see a text's form, or to filter its entries. */
export function surveyPlainText(text: string, { phrases = false, messages }: WordListOptions = {}): PlainText {
  if (!MORE_THAN_WORDS.test(text)) return { form: "words", readInto: (list) => readOneWordPerLine(text, list) };
  const sample: ListLine[] = [];
  for (const line of listLines(text)) if (sample.push(line) === LINES_SURVEYED) break;
  const pattern = findPattern(sample, phrases);
  const blocksIn = (lines: Iterator<ListLine, void>) => rolesOf(blocksOf(lines, pattern), pattern);
  const first = [...blocksIn(sample.values())];
  const hasClues = first.some(([block, role]) => role === "entry" && fieldsOf(block, pattern).clue !== undefined);
  const says = { ...listMessages, ...messages?.lists };
  return {
    form: pattern.prose ? "prose" : hasClues ? "clues" : pattern.marked ? "items" : "words",
    readInto: (list) => readBlocks(blocksIn(listLines(text)), titleLines(first), pattern, list, says),
  };
}

/** Reads one bare word from each line. Most large lists have this form, which needs no look at the layout. */
function readOneWordPerLine(text: string, list: EntrySink): void {
  const lines = text.split(/\r?\n/);
  if (list.addPlainLines && !/[^a-z\r\n]/.test(text)) list.addPlainLines(lines);
  else for (const [at, word] of lines.entries()) if (word !== "") list.add(at + 1, word);
}

/** The line numbers of the list's titles: headings above the first entry whose style no later heading shares. */
function titleLines(blocks: readonly [Block, Role][]): Set<number> {
  const headings = blocks.flatMap(([{ head }, role]) => (typeof role === "object" ? { at: head.number, ...role } : []));
  const [first] = blocks.find(([, role]) => (typeof role === "object" ? role.entries : role === "entry")) ?? [];
  const start = first?.head.number ?? Number.POSITIVE_INFINITY;
  const [above, below] = [headings.filter(({ at }) => at < start), headings.filter(({ at }) => at >= start)];
  // If other groups follow, the last heading above the entries names the first group, and is not a title.
  const titles = below.length > 0 && below[0]?.at !== start ? above.slice(0, -1) : above;
  return new Set(titles.filter(({ style }) => !below.some((other) => other.style === style)).map(({ at }) => at));
}

function readBlocks(
  blocks: Iterable<[Block, Role]>,
  titles: Set<number>,
  usual: Pattern,
  list: EntrySink,
  says: ListMessages,
): void {
  const split = new Map<number, string>();
  let [open, isAnyWhole]: [Heading[], boolean] = [[], false];
  /** The latest heading, until an entry comes under it. */
  let empty: { line: ListLine; heading: Heading } | undefined;
  // A line that starts with # may be a comment, and is never reported.
  const skip = (line: ListLine, reason: string) => line.hashes === 0 && list.skip(line.number, line.text, reason);

  function add(line: ListLine, words: string, clue?: string, sentence?: string): void {
    for (const [entry, item] of (clue ?? sentence) ? [[words]] : entriesOn(line, words, usual)) {
      list.add(line.number, withoutPunctuation(entry as string), clue, sentence);
      if (item === undefined) isAnyWhole = true;
      else if (!split.has(line.number)) split.set(line.number, item);
    }
    empty = undefined;
  }

  function startGroup(line: ListLine, heading: Heading): void {
    open = nestHeading(open, heading, empty !== undefined);
    if (empty && !open.includes(empty.heading)) skip(empty.line, says.title);
    list.startGroup(open.map(({ name }) => name));
    empty = { line, heading };
    if (heading.entries !== undefined) add(line, heading.entries);
  }

  for (const [block, role] of blocks) {
    const { head, under } = block;
    const { clue, sentence, unused } = fieldsOf(block, usual);
    if (role === "entry") add(head, head.word, clue, sentence);
    else if (typeof role === "object" && !titles.has(head.number)) startGroup(head, role);
    else skip(head, role === "sentence" ? says.sentence : says.title);
    for (const line of role === "entry" ? unused : under) skip(line, role === "entry" ? says.detail : says.sentence);
  }
  if (empty) skip(empty.line, says.title);
  const notes = usual.prose ? [{ text: says.prose, cure: "phrases" } as const] : noteOnSplits(split, isAnyWhole, says);
  for (const note of notes) list.note(note);
}
