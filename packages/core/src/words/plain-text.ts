import { languageFor } from "./language.ts";
import { isBareNumber, isLoneMarker, type ListLine, parseListLine, withoutPunctuation } from "./list-line.ts";
import { plural } from "./plural.ts";
import { printable } from "./printable.ts";
import { type WordList, WordListBuilder, type WordListOptions } from "./word-list.ts";

/** What the lines of a list have in common. */
interface Layout {
  readonly marked: boolean;
  readonly counted: boolean;
  readonly phrases: boolean;
}

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
const COMMA = /[,;，；、،]/;
const ONLY_LETTERS = /^[a-zA-Z\u00c0-\u1fff]+$/;
const LINES_SURVEYED = 1000;
const LINES_NAMED = 3;

/**
 * Reads a list of words from plain text. It splits at whitespace and commas, and passes over `#` comments, numbering,
 * bullets and a count after each word. A title, and every entry that cannot be played, is listed in `skipped`.
 * No text makes it throw, but a malformed `lang` is a RangeError.
 */
export function parseWordList(text: string, options: WordListOptions = {}): WordList {
  if (typeof text !== "string") throw new TypeError("A word list must be a string.");
  const list = new WordListBuilder(languageFor(options.lang));
  readPlainText(text, list, options.phrases ?? false);
  return list.build();
}

export function readPlainText(text: string, list: WordListBuilder, phrases: boolean): void {
  const lines = text.split(LINE_END);
  const [first, ...rest] = survey(lines);
  if (first === undefined) return;
  const body = rest.length > 0 ? rest : [first];
  const counted = [body, [first, ...rest]].some((some) => most(some, (line) => line.count));
  const layout = { marked: most(body, (line) => line.marker), counted, phrases };
  const titled = rest.length > 0 && isTitle(first, rest, layout);
  if (titled) list.skip(first.at + 1, first.text, "it looks like a title");

  const named: string[] = [];
  let [splitLines, wholeEntries, longestRun] = [0, 0, 0];
  for (let at = titled ? first.at + 1 : first.at; at < lines.length; at++) {
    const line = lines[at] as string;
    if (line === "") continue;
    if (ONLY_LETTERS.test(line)) {
      list.add(at + 1, line);
      wholeEntries++;
      continue;
    }
    const groups = entriesOf(parseListLine(line), layout);
    for (const group of groups) {
      for (const entry of group) list.add(at + 1, entry);
      if (group.length === 1) wholeEntries++;
      longestRun = Math.max(longestRun, group.length);
    }
    const split = groups.find((group) => group.length > 1);
    if (split && splitLines++ < LINES_NAMED) named.push(`line ${at + 1} "${printable(split.join(" "), 30)}"`);
  }
  // Where no word stands alone, the words are simply set out in rows, unless each row could be "der Hund".
  const arePairs = splitLines > 2 && longestRun === 2;
  if (splitLines > 0 && (wholeEntries > 0 || layout.marked || arePairs)) list.note(splitNote(named, splitLines));
}

function survey(lines: readonly string[]): (ListLine & { readonly at: number })[] {
  const found = [];
  for (let at = 0; at < lines.length && found.length < LINES_SURVEYED; at++) {
    const line = parseListLine(lines[at] as string);
    if (line.text !== "") found.push({ ...line, at });
  }
  return found;
}

function most(lines: readonly ListLine[], test: (line: ListLine) => unknown): boolean {
  return lines.filter(test).length * 2 > lines.length;
}

function isTitle(first: ListLine, rest: readonly ListLine[], layout: Layout): boolean {
  if (layout.marked) {
    // In "3. Klasse" above "1. Hund", the numbering starts on the second line.
    const startsBelow = /^\(?1[.)]/.test(rest[0]?.marker ?? "") && Number.parseInt(first.marker, 10) > 1;
    return first.marker === "" || startsBelow;
  }
  const loneEntry = (line: ListLine) => {
    const groups = entriesOf(line, layout);
    return groups.length === 1 && groups[0]?.length === 1 ? groups[0][0] : undefined;
  };
  // The digits of "1. apple", or of "apple 12" in a list with counts, make no title.
  return /\d|[:：]$/.test(loneEntry(first) ?? first.text) && most(rest, loneEntry);
}

/** The entries of a line, in one group for each stretch between commas or numbers. */
function entriesOf({ text, marker, count }: ListLine, layout: Layout): string[][] {
  const start = layout.marked || !isBareNumber(marker) ? marker.length : 0;
  const body = text.slice(start, text.length - (layout.counted ? count.length : 0));
  if (body === "") return [];
  if (layout.phrases) return [[withoutPunctuation(body)]];

  const groups: string[][] = [];
  for (const stretch of body.split(COMMA)) {
    let group: string[] | undefined;
    for (const token of stretch.match(/\S+/g) ?? []) {
      if ((start > 0 && isLoneMarker(token)) || (layout.counted && count !== "" && /^\(?\d+\)?$/.test(token))) {
        group = undefined;
      } else if (group) {
        group.push(withoutPunctuation(token));
      } else {
        group = [withoutPunctuation(token)];
        groups.push(group);
      }
    }
  }
  return groups;
}

function splitNote(named: readonly string[], count: number): string {
  const more = count > named.length ? ` and ${plural(count - named.length, "more line")}` : "";
  return `Split into single words: ${named.join(", ")}${more}. Use --phrases to make each line one entry.`;
}
