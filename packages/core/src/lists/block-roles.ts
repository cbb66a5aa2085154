// Step 6: tells the blocks that fit a list's pattern from its headings and remarks.
import { type Block, describes } from "./blocks.ts";
import { closesSentence } from "./example-sentence.ts";
import { isTotal } from "./grammar.ts";
import type { ShapedLine } from "./line-shape.ts";
import { explicitHeading, type Heading, isNumberedHeading } from "./list-headings.ts";
import { countWords, isBareNumber, isIndented } from "./list-line.ts";
import { type Pattern, TRAITS, type Trait } from "./pattern.ts";

/** A block that is not played is a heading, or is skipped with the reason of this name. */
export type Role = "entry" | Heading | "title" | "sentence";

/** `Name: ______` at the top of a worksheet, or the key to a mark: `* = tricky word`. */
const FORM_OR_KEY =
  /^\p{L}[\p{L} ]{0,20}(?::\s*_{3,}\s*(?:$|\/|\p{L}+:)|\s*_{3,}\s*\p{L}+\s?:?\s*_{3})|^[*†•★✓]+ ?[=:] |^(?:Name|Class|Teacher|Date): (?:\P{Ll}\S* ?){1,3}$/u;
const WORDS_AFTER_LABEL = /^\p{Lu}[\p{L} ]*:(?: ?[^\s,]+,)+ ?[^\s,]+$/u;

export function* rolesOf(blocks: Iterable<Block>, usual: Pattern): Generator<[Block, Role]> {
  let [atTop, isInRemark] = [true, false];
  for (const block of blocks) {
    const remark: Role | undefined = isRemark(block, usual, isInRemark) ? "sentence" : undefined;
    const role: Role = statedRole(block, usual) ?? remark ?? headingOf(block, usual, atTop) ?? "entry";
    yield [block, role];
    const endsInRemark: boolean = role === "sentence" || (role !== "entry" && block.under.length > 0);
    isInRemark = endsInRemark && !/[.!?:…]\W?$/.test((block.under.at(-1) ?? block.head).text);
    atTop &&= role !== "entry";
  }
}

/** The role of a line that says itself what it is, or of any line in a list that can have no headings. */
function statedRole({ head, under, next }: Block, usual: Pattern): Role | undefined {
  if (head.hashes > 0 ? usual.hashed && under.length > 0 : usual.prose) return "entry";
  // In a list with counts, "week 120" is an entry.
  const mayBeCount = usual.counted && (usual.capitalised || !TRAITS.capitalised(head));
  const heading = explicitHeading(head, under[0] ?? next, mayBeCount);
  if (heading || usual.bare) return heading ?? "entry";
  if (head.shape === "field" || FORM_OR_KEY.test(head.text) || (!usual.counted && isTotal(head.text))) return "title";
  // "Bonus: otter, heron" is a group too, in a list that has no clues.
  const isGroup = usual.grouped || (!usual.clued && WORDS_AFTER_LABEL.test(head.text.slice(0, 500)));
  return isGroup && head.shape === "pair" ? { name: head.word, style: "label", entries: head.value } : undefined;
}

/** A sentence, a long line without the marker or the clue that entries have, or the rest of either on another line. */
function isRemark({ head, next }: Block, usual: Pattern, isInRemark: boolean): boolean {
  const [{ marked, clued, phrased, single, wholeLines }, { shape, marker, text, gap }] = [usual, head];
  if (wholeLines || marker !== "") return !wholeLines && shape === "sentence" && single && countWords(text) > 5;
  if (shape === "sentence") return marked || clued || phrased || countWords(text) !== 2;
  const isWord = shape === "short" && !closesSentence(text) && next?.gap !== "blank";
  const isRest = isInRemark && gap === "none" && (marked || !(clued ? shape === "pair" : isWord));
  return isRest || (shape === "long" && (marked || clued) && TRAITS.capitalised(head));
}

/** A line is a heading on one strong sign or two weak ones. Headings with the same first sign are at one level. */
function headingOf({ head, under, next: after }: Block, usual: Pattern, atTop: boolean): Heading | undefined {
  const [{ marker, text, value }, next, isPair] = [head, after ?? under[0], head.shape === "pair"];
  const isItem = marker !== "" && (usual.marked || !isBareNumber(marker));
  // Nearly every line of a long list ends here.
  if (!next || (isItem && !atTop && !isIndented(next, head))) return undefined;
  const isApart = !isItem && (atTop || (head.gap !== "none" && !usual.spaced));
  const unusually = (trait: Trait) => !isItem && TRAITS[trait](head) && !usual[trait];
  const [isAboveItem, isAboveFirst] = [TRAITS.marked(next), /^\(?[1aA][.)]/.test(next.marker)];
  const isAboveList = atTop
    ? isAboveItem || TRAITS.capitalised(head)
    : !isPair && (isAboveFirst || (isApart && isAboveItem));
  // "Name: Sam" above bare words, "Spellings - week 3" or "Spellings 2027".
  const isTitle = isPair
    ? (!usual.clued && /^\p{Lu}[^-=(]*:/u.test(text)) || isNumberedHeading(value)
    : hasStrayNumber(head, usual);
  const isNamed =
    TRAITS.capitalised(head) && atTop && ((usual.single && !TRAITS.single(head)) || next.shape === "sentence");
  const weakSigns = [
    unusually("inCapitals") || unusually("capitalised") || isNamed,
    (usual.clued || usual.below !== undefined || next.shape === "row") && under.length === 0,
    next.gap !== "none" && !usual.spaced,
  ];
  const mayBeName = !isPair && (head.shape !== "row" || (usual.clued && TRAITS.capitalised(head)));
  const sign = [
    isItem && !isPair && under.length === 0 && isAboveItem && isIndented(next, head) && !describes(next),
    // In "3. Klasse" above "1. Hund", the numbering starts on the second line.
    atTop && isAboveFirst && Number.parseInt(marker, 10) > 1,
    usual.marked && !isItem && isAboveList,
    unusually("bold"),
    unusually("withColon") && (isApart || !usual.clued || countWords(text) > 2),
    isApart && (atTop ? isTitle : unusually("counted") && /^\p{L}[\p{L} ]* \d{1,3}$/u.test(text)),
    isApart && mayBeName && weakSigns.filter(Boolean).length > 1,
  ].indexOf(true);
  const name = (sign === 0 ? value : text).replace(/\s?[:：]$/, "");
  return sign < 0 ? undefined : { name, style: `${sign} ${head.indent}` };
}

/** A number that is no count, and none of the `(2)` that tells two entries apart. */
function hasStrayNumber(line: ShapedLine, { counted, clued, single, phrased }: Pattern): boolean {
  const isCounted = counted && (line.shape === "row" || TRAITS.single(line));
  return /\d(?!\)$)/.test(line.text) && !isCounted && (clued || single || phrased);
}
