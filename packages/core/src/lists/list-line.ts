// Step 1 of reading plain text: takes each line's formatting off it, and notes what that was.
import { LABEL, SHORT_LABEL } from "./grammar.ts";

/** A line of a plain-text list that has something on it. */
export interface ListLine {
  /** Counting from 1. */
  readonly number: number;
  /** What separates it from the line before. The first line counts as following a blank one. */
  readonly gap: "none" | "blank" | "underline";
  readonly indent: number;
  /** The whole line, without its comment, Markdown's emphasis or the space around it. */
  readonly text: string;
  /** The number or bullet in front of it. Empty if it has none. */
  readonly marker: string;
  /** 1 to 6 for a Markdown heading, and otherwise 0. */
  readonly hashes: number;
  /** Whether all of it is in bold. */
  readonly bold: boolean;
}

// The private-use characters are the bullets of Word's symbol fonts.
export const BULLET = "[-*+>•◦▪▫■□●○‣⁃∙·–—☐☑✓✔➢➤►→★\uf0a7\uf0b7\uf0d8]";
export const NUMBER: string = String.raw`[(\[]?\d{1,7}(?:\.\)|[.):\]、])`;
/** An em space, which stands where the bold type of a line's first words ended. */
export const END_OF_BOLD = "\u2003";
/** A count after a word, as in `otter 120`. */
export const COUNT: RegExp = /(?:\s[-–])?[\s,;:=]{1,20}[([]?\d[\d.,\s]{0,20}%?[)\]]?$/;
// The "z." of "z. B." is not an item's letter.
const LETTERED = String.raw`(?!z\. B\.)\(?(?:[a-zA-Z]|[ivx]{2,5}|[IVX]{2,5})[.)](?=\s)|o(?=\t)`;
const BARE_NUMBER = String.raw`\d{1,7}(?:\s?[-–]\s|[\s,;])`;
const MARKER = new RegExp(
  String.raw`^(?:${BULLET}(?:\s\[[ xX]\])?|:(?=\s)|${NUMBER}|${LETTERED}|${BARE_NUMBER})\s*(?=[\p{L}"'“‘„«]|(?<=\s)\S)`,
  "u",
);
/** A number with no entry after it, which counts as a blank line. */
const EMPTY_ITEM = /^\(?\d{1,3}[.)]$/;
const RULE = /^(?:-{3,}|={3,})$/;
const HASHES = /^(#{1,6})\s+(?=\S)/;
/** Where a comment starts. Inside a clue, # after a single space does not start one. */
const COMMENT = /^#|\s\s#|\s#(?<!(?: [-–=] |: |\t).{3,200})(?!\d)/;
const BOLD_LINE = /^(\*\*|__)[^*_]+\1:?$/;
const BOLD_START = /^(\P{L}{1,8}\s)?\*\*([^*]{0,60}\p{L})\*\*\s+(?=\p{L})/u;
const EMPHASIS =
  /(\*\*|__|`)(?=[^\s*_])([^*_`]{1,500})\1|(?<![\p{L}*_])([*_])(?=\p{L})((?:(?!\3)[^*]){1,500})\3(?![\p{L}*_])/gu;
const LABEL_IN_ITALICS = new RegExp(String.raw`(?<=\*\* )[*_](${LABEL}\.?)[*_]$`);
const LINK = /\[([^[\]]{0,100})\]\((?:https?:|#)[^()\s]{0,500}\)/g;
const PICTURE_OR_BREAK = /!\[[^[\]]{0,100}\]\([^()\s]{0,500}\)|<br ?\/?>/g;
const ENDS_IN_LABEL = new RegExp(String.raw`\s${SHORT_LABEL}\.$`);
const QUOTED = /^["'“‘„«](.+)["'”’“»]$/s;

/** Takes the lines of a text apart, leaving out the blank ones and the comments. */
export function* listLines(text: string): Generator<ListLine, void> {
  let gap: ListLine["gap"] = "blank";
  let [number, afterHashes, isMarkdown] = [0, false, false];
  for (const [, written = ""] of text.matchAll(/([^\n\r\u0085\u2028\u2029]*)(?:\r\n|[\s\u0085]|$)/g)) {
    number++;
    const trimmed = written.trim();
    if (trimmed === "" || EMPTY_ITEM.test(trimmed)) gap = gap === "none" ? "blank" : gap;
    else if (RULE.test(trimmed)) gap = gap === "none" ? "underline" : gap;
    else {
      const hashes = HASHES.exec(trimmed)?.[1]?.length ?? 0;
      // A single # between entries comments one out. It is a heading after a blank line or another heading, or if it
      // holds a number.
      isMarkdown ||= hashes > 1;
      const isHeading: boolean = hashes > 0 && (isMarkdown || gap !== "none" || afterHashes || /\d/.test(trimmed));
      const content = isHeading ? trimmed.slice(hashes).trim() : (trimmed.split(COMMENT, 1)[0] ?? "").trimEnd();
      const plain = withoutEmphasis(content);
      if (plain === "") continue;
      const indent = written.slice(0, written.indexOf(trimmed.charAt(0))).replaceAll("\t", "  ").length;
      const [marker, bold] = [MARKER.exec(plain)?.[0] ?? "", BOLD_LINE.test(content)];
      yield { number, gap, indent, text: plain, marker, hashes: isHeading ? hashes : 0, bold };
      [gap, afterHashes] = ["none", isHeading];
    }
  }
}

function withoutEmphasis(line: string): string {
  if (!/[*_`[<]/.test(line)) return line;
  const text = line.replace(PICTURE_OR_BREAK, " ").replace(LINK, "$1").replaceAll("\\_", "_").trim();
  // Twice, since a sentence in italics may have its word in bold.
  return text
    .replace(LABEL_IN_ITALICS, "($1)")
    .replace(BOLD_START, `$1$2${END_OF_BOLD}`)
    .replace(EMPHASIS, "$2$4")
    .replace(EMPHASIS, "$2$4");
}

export function isIndented(line: ListLine, under: ListLine): boolean {
  return line.indent >= under.indent + 2;
}

/** A number with no full stop or bracket after it may belong to the entry, as in "3 little pigs". */
export function isBareNumber(marker: string): boolean {
  return /^\d+[\s,;]+$/.test(marker);
}

/** Whether a text has a letter of any alphabet in it. */
export function hasLetters(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** Whether a text starts with a capital letter. */
export function isCapitalised(text: string): boolean {
  return /^\p{Lu}/u.test(text);
}

/** The number of words in a text. Counting stops at 100. */
export function countWords(text: string): number {
  return text.split(/\s+/, 100).length;
}

/** More words than this are taken for a sentence, where nothing else marks them as an entry. */
export function isShort(text: string): boolean {
  return countWords(text) <= 4;
}

export function share<Item>(items: readonly Item[], test: (item: Item) => unknown): number {
  return items.filter(test).length / Math.max(items.length, 1);
}

/** An entry without the quotes around it, or the comma or full stop after it. */
export function withoutPunctuation(entry: string): string {
  const bare = /\p{L}\p{M}?["'”’“»]?[.,;]$/u.test(entry.slice(-4)) ? entry.slice(0, -1) : entry;
  if (bare !== entry && ENDS_IN_LABEL.test(entry.slice(-8))) return entry;
  return QUOTED.exec(bare)?.[1] ?? bare;
}

/** A cell of a table without the number or bullet typed in front of it: `otter` for `1. otter`. */
export function withoutMarker(cell: string): string {
  const marker = MARKER.exec(cell)?.[0] ?? "";
  return isBareNumber(marker) ? cell : cell.slice(marker.length);
}
