// Step 6: tells the blocks that fit a list's pattern from its headings and remarks.
import { type Block, describes } from "./blocks.ts";
import { closesSentence } from "./example-sentence.ts";
import { isTotal } from "./grammar.ts";
import type { ShapedLine } from "./line-shape.ts";
import { explicitHeading, type Heading } from "./list-headings.ts";
import { countWords, isBareNumber, isIndented } from "./list-line.ts";
import { type Pattern, TRAITS } from "./pattern.ts";

/** A block that is not played is a heading, or is skipped with the reason of this name. */
export type Role = "entry" | Heading | "title" | "sentence";

/** `Name: ______` at the top of a worksheet, or the key to a mark: `* = tricky word`. */
const FORM_OR_KEY = /^\p{L}[\p{L} ]{0,20}(?::\s*_{3,}\s*(?:$|\p{L}+:)|\s*_{3,}\s*\p{L}+\s?:?\s*_{3})|^[*†•★✓]+ ?[=:] /u;
const WORDS_AFTER_LABEL = /^\p{Lu}[\p{L} ]*:(?: ?[^\s,]+,)+ ?[^\s,]+$/u;

export function* rolesOf(blocks: Iterable<Block>, usual: Pattern): Generator<[Block, Role]> {
  let [atTop, isInRemark] = [true, false];
  for (const block of blocks) {
    const remark: Role | undefined = isRemark(block, usual, isInRemark) ? "sentence" : undefined;
    const role: Role = statedRole(block, usual) ?? remark ?? headingOf(block, usual, atTop) ?? "entry";
    yield [block, role];
    const last = block.under.at(-1) ?? block.head;
    atTop &&= role !== "entry";
    isInRemark =
      (role === "sentence" || (role !== "entry" && block.under.length > 0)) && !/[.!?:…]\W?$/.test(last.text);
  }
}

/** The role of a line that says itself what it is, or of any line in a list that can have no headings. */
function statedRole({ head, under, next }: Block, usual: Pattern): Role | undefined {
  if (head.hashes > 0 ? usual.hashed && under.length > 0 : usual.prose) return "entry";
  const heading = explicitHeading(head, under[0] ?? next, usual);
  if (heading || usual.bare) return heading ?? "entry";
  if (head.shape === "field" || FORM_OR_KEY.test(head.text) || (!usual.counted && isTotal(head.text))) return "title";
  // "Bonus: otter, heron", below a list that has no clues.
  const isGroup = !usual.clued && WORDS_AFTER_LABEL.test(head.text.slice(0, 500));
  return isGroup ? { name: head.word, style: "label", entries: head.value } : undefined;
}

/** A sentence, a long line without the marker or the clue that entries have, or the rest of either on another line. */
function isRemark({ head, next }: Block, usual: Pattern, isInRemark: boolean): boolean {
  const { marked, clued, phrased, single, wholeLines } = usual;
  const { shape, marker, text, gap } = head;
  if (wholeLines || marker !== "") return !wholeLines && shape === "sentence" && single && countWords(text) > 5;
  const fits =
    !marked && shape === (clued ? "pair" : "short") && !closesSentence(text) && (clued || next?.gap !== "blank");
  return (
    (shape === "sentence" && (marked || clued || phrased || countWords(text) !== 2)) ||
    (shape === "long" && (marked || clued) && TRAITS.capitalised(head)) ||
    (isInRemark && gap === "none" && !fits)
  );
}

/** A line is a heading on one strong sign or two weak ones. Headings with the same first sign are at one level. */
function headingOf(
  { head, under, next = under[0] as ShapedLine }: Block,
  usual: Pattern,
  atTop: boolean,
): Heading | undefined {
  const { marker, shape, text } = head;
  const isItem = marker !== "" && (usual.marked || !isBareNumber(marker));
  const isApart = !isItem && (atTop || (TRAITS.spaced(head) && !usual.spaced));
  // Nearly every line of a long list ends here.
  if (!next || (isItem && !atTop && !isIndented(next, head))) return undefined;
  const isAboveFirst = /^\(?[1aA][.)]/.test(next.marker);
  const alone = (trait: keyof typeof TRAITS) => !isItem && TRAITS[trait](head) && !usual[trait];
  const hasItemsUnder = TRAITS.marked(next) && isIndented(next, head) && !describes(next);
  const strong = [
    isItem && shape !== "pair" && hasItemsUnder,
    // In "3. Klasse" above "1. Hund", the numbering starts on the second line.
    atTop && isAboveFirst && Number.parseInt(marker, 10) > 1,
    usual.marked &&
      !isItem &&
      (atTop
        ? TRAITS.marked(next) || TRAITS.capitalised(head)
        : shape !== "pair" && (isAboveFirst || (isApart && TRAITS.marked(next)))),
    alone("bold"),
    alone("withColon") && (isApart || !usual.clued || countWords(text) > 2),
    // "Name: Sam" or "Spellings 2027", above words that are unlike it.
    isApart &&
      atTop &&
      (shape === "pair" ? !usual.clued && /^\p{Lu}[^-=(]*:/u.test(text) : hasStrayNumber(head, usual)),
    isApart && !atTop && alone("counted") && /^\p{L}[\p{L} ]* \d{1,3}$/u.test(text),
  ];
  const weak = [
    alone("inCapitals") ||
      alone("capitalised") ||
      (atTop && ((usual.single && !TRAITS.single(head)) || next.shape === "sentence")),
    (usual.clued || usual.below !== undefined || next.shape === "row") && under.length === 0,
    TRAITS.spaced(next) && !usual.spaced,
  ];
  const isWeakly = isApart && shape !== "pair" && (shape !== "row" || usual.clued) && weak.filter(Boolean).length > 1;
  const sign = [...strong, isWeakly].indexOf(true);
  return sign < 0
    ? undefined
    : { name: (sign === 0 ? head.value : text).replace(/\s?[:：]$/, ""), style: `${sign} ${head.indent}` };
}

/** A number that is no count, and none of the `(2)` that tells two entries apart. */
function hasStrayNumber(line: ShapedLine, { counted, clued, single, phrased }: Pattern): boolean {
  const isCounted = counted && (line.shape === "row" || TRAITS.single(line));
  return /\d(?!\)$)/.test(line.text) && !isCounted && (clued || single || phrased);
}
