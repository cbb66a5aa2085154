import { ENDING, LABEL, SHORT_LABEL } from "./grammar.ts";
import { countWords, hasLetters, withoutMarker } from "./list-line.ts";

/** A word and its clue, as they share a line. */
export interface CluedEntry {
  readonly word: string;
  readonly clue: string;
}

/**
 * Signs that always separate a word from its clue. A dash after a comma does not: in `das Kissen, -` it is a plural.
 */
export const SURE_SEPARATOR: RegExp = /(?<!,)\s[-–~]\s|->|=>|--|[—=→＝：]|::?(?!\/\/)|(?<![:/])\/{2,}/u;
/** These also occur inside entries, so they count only where most lines have one. */
export const LIKELY_SEPARATOR: RegExp = new RegExp(
  [
    SURE_SEPARATOR.source,
    String.raw`(?<=[\p{L}\0])[-–]\s`,
    String.raw`(?<!,)\s[-–](?=\p{L}{6}|\p{L}+\s\p{L})`,
    "–",
    String.raw`\s(?=${SHORT_LABEL}\.\s*[^\s\-–—:=])`,
    String.raw`(?<=\0)\s(?=\p{L}+\s\p{L})`,
    // A sentence for dictation, after a wide gap or a full stop.
    String.raw`(?:\s\s|(?<=^\p{L}+)\.\s)(?=\p{Lu}\S* \p{Ll}.*[.!?]$)`,
  ].join("|"),
  "u",
);
export const BARE_HYPHEN: RegExp = /-(?=\S+\s\S+\s\S)/;
export const TAB: RegExp = /\t/;

/** Only this many characters of a line are searched for a separator. */
const SEARCHED_LENGTH = 200;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]/g;
const BRACKETED_CLUE = /^([^,;()[\]]+(?:\([^()]*\)\s*)??)(?:\s|(?=\([^()]*\s))[([（]([^()[\]]+)[)\]）]\.?$/;
/** Text in brackets that is not a clue: a part of speech, an ending or a pronunciation. */
const NOT_A_CLUE = new RegExp(
  String.raw`^(?:${LABEL}\b[.,/&\s]*)+$|^${SHORT_LABEL}\.|^${ENDING}$|^\S{1,2}$|[ɐ-ʯˈˌː]`,
  "iu",
);
const WORDS_BETWEEN_DASHES = /^\S+(?: [-–] \S+){2,}$/;

/** Splits `otter - floats on its back` or `otter (floats on its back)`. Undefined for a line with no clue. */
export function splitClue(line: string, separator: RegExp): CluedEntry | undefined {
  const start = line.slice(0, SEARCHED_LENGTH);
  if (WORDS_BETWEEN_DASHES.test(start)) return undefined;
  const outsideBrackets = start.replace(BRACKETS, (remark) => "\0".repeat(remark.length));
  const found = separator.exec(outsideBrackets) ?? SURE_SEPARATOR.exec(outsideBrackets);
  if (found === null || !hasLetters(outsideBrackets.slice(0, found.index))) return bracketedClue(line);
  const word = line.slice(0, found.index).trim();
  const clue = line.slice(found.index + found[0].length).trim();
  // "1. otter <tab> 6. heron" is a list set in two columns.
  const isNextItem = separator === TAB && withoutMarker(clue) !== clue && countWords(clue) <= 4;
  return hasLetters(clue) && !isNextItem ? { word, clue } : undefined;
}

function bracketedClue(line: string): CluedEntry | undefined {
  const [, word = "", clue = ""] = (line.length < 3 * SEARCHED_LENGTH && BRACKETED_CLUE.exec(line)) || [];
  const isClue = hasLetters(word) && hasLetters(clue) && (!NOT_A_CLUE.test(clue) || /^\p{Lo}+$/u.test(clue));
  return isClue ? { word: word.trim(), clue } : undefined;
}
