// Step 2: finds what stands between a word and its clue all through a list, and splits a line there.
import { ENDING, LABEL, NUMBER_WORD, SHORT_LABEL } from "./grammar.ts";
import { countWords, END_OF_BOLD, hasLetters, isShort, share, withoutMarker } from "./list-line.ts";

type Pair = readonly [word: string, clue: string];

/** Signs that always separate. A dash after a comma does not: in `das Kissen, -` it is a plural. */
export const SURE_SEPARATOR: RegExp = /(?<!,)\s[-–~]\s|->|=>|--|[—=→＝：]|::?(?!\/\/)|(?<![:/])\/{2,}/u;
/** These also occur inside entries, so they count only where many lines have one. \0 stands for text in brackets. */
const LIKELY_SEPARATOR = new RegExp(
  [
    SURE_SEPARATOR.source,
    END_OF_BOLD,
    String.raw`(?<=[\p{L}\0])[-–]\s`,
    String.raw`(?<!,)\s[-–](?=\p{L}{6}|\p{L}+\s\p{L})`,
    String.raw`[–\u3000]|\s[<>|@⇒↔»]{1,3}\s|\s<[-=]>\s`,
    // A part of speech starts the clue. So does a change to another script.
    String.raw`\s(?=(?:${SHORT_LABEL}|ad?|s)\.\s*[^\s\-–—:=])|(?<=[a-z\0])\s+(?=\p{Lo})`,
    String.raw`(?<=\0)\s(?=\p{L}+\s\p{L})`,
    // A sentence for dictation, after a wide gap or a full stop.
    String.raw`(?:\s\s|(?<=^\p{L}+)\.\s)(?=\p{Lu}\S* \p{Ll}.*[.!?]$)`,
  ].join("|"),
  "u",
);
const BARE_HYPHEN = /-(?=\S+\s\S+\s\S)/;
const TAB = /\t/;
export const WORDS_AND_WHITESPACE: RegExp = /^(?!.*(?:^|\s)-)[\p{L}\p{M}\s'’-]*$/u;

/** Only this many characters of a line are searched for a separator. */
const SEARCHED_LENGTH = 200;
const BRACKETS = /\([^()]*\)|\[[^[\]]*\]|(?<=\s)\/[^\s/][^/]*\/(?=\s)/g;
const BRACKETED_CLUE = /^([^,;()[\]]+(?:\([^()]*\)\s*)??)(?:\s|(?=\([^()]*\s))[([（]([^()[\]]+)[)\]）]\.?$/;
/** Text in brackets that is not a clue: a part of speech, endings or a pronunciation. */
const NOT_A_CLUE = new RegExp(
  String.raw`^(?:${LABEL}\b[.,/&\s]*)+$|^${SHORT_LABEL}\.|^${ENDING}$|^[-–+]\S|^\S{1,2}$|[ɐ-ʯˈˌː]`,
  "iu",
);
const WORDS_BETWEEN_DASHES = /^\S+(?: [-–] \S+){2,}$/;

export function chooseSeparator(texts: readonly string[], areItems: boolean): RegExp {
  if (isTabbed(texts, areItems)) return TAB;
  const shareSplit = (separator: RegExp) => share(texts, (text) => splitAt(separator, text)?.slice(0, 1).some(isShort));
  const sure = shareSplit(SURE_SEPARATOR);
  if (sure < 0.9 && shareSplit(LIKELY_SEPARATOR) > Math.max(1 / 3, Math.min(0.5, 1 / texts.length)))
    return LIKELY_SEPARATOR;
  return sure === 0 && texts.length > 2 && shareSplit(BARE_HYPHEN) === 1 ? BARE_HYPHEN : SURE_SEPARATOR;
}

/** Bare words between tabs are just words, unless every line has one tab and some cell has a space. */
function isTabbed(texts: readonly string[], areItems: boolean): boolean {
  const tabbed = texts.filter((text) => text.split(/\t+/, 3).length === 2);
  if (tabbed.length * 2 <= texts.length) return false;
  if (areItems) return true;
  if (texts.length === 1) return countWords(tabbed[0]?.split("\t").at(-1) ?? "") > 2;
  const hasSpace = tabbed.some((text) => /[^\s] +[^\s]/.test(text));
  return hasSpace && (tabbed.length === texts.length || !texts.every((text) => WORDS_AND_WHITESPACE.test(text)));
}

/** The 12 of `otter: 12` is a count. That of `twelve: 12` or `Hastings - 1066` is a clue. Counts run from high to low. */
export function areNumbersClues(texts: readonly string[]): boolean {
  const numbered = texts.filter((text) => /^\d.*\p{L}$|\p{L}\P{L}*\d\p{L}{0,3}$/u.test(text.slice(0, SEARCHED_LENGTH)));
  if (numbered.length * 2 <= texts.length) return false;
  if (share(numbered, (text) => NUMBER_WORD.test(text)) >= 0.5) return true;
  const numbers = numbered.flatMap((text) => /\s[-–—=]\s+(\d+)$/.exec(text.slice(-30))?.[1] ?? []).map(Number);
  const isDistinct = new Set(numbers).size * 10 > numbered.length * 9;
  return isDistinct && numbers.some((number, at) => number > (numbers[at - 1] ?? number));
}

/** Splits `otter - floats on its back` or `otter (floats on its back)`. Undefined for a line with no clue. */
export function splitAt(separator: RegExp, line: string, takesNumbers = false): Pair | undefined {
  const start = line.slice(0, SEARCHED_LENGTH);
  if (WORDS_BETWEEN_DASHES.test(start)) return undefined;
  const outsideBrackets = start.replace(BRACKETS, (remark) => "\0".repeat(remark.length));
  const found = separator.exec(outsideBrackets) ?? SURE_SEPARATOR.exec(outsideBrackets);
  if (found === null || !hasLetters(outsideBrackets.slice(0, found.index))) return bracketedClue(line);
  const [word, clue] = [line.slice(0, found.index).trim(), line.slice(found.index + found[0].length).trim()];
  // "1. otter <tab> 6. heron" is a list set in two columns.
  const isNextItem = separator === TAB && withoutMarker(clue) !== clue && isShort(clue);
  return (hasLetters(clue) || (takesNumbers && /[\d\p{Sm}]/u.test(clue))) && !isNextItem ? [word, clue] : undefined;
}

function bracketedClue(line: string): Pair | undefined {
  const [, word = "", clue = ""] = (line.length < 3 * SEARCHED_LENGTH && BRACKETED_CLUE.exec(line)) || [];
  const isClue = hasLetters(word) && hasLetters(clue) && (!NOT_A_CLUE.test(clue) || /^\p{Lo}+$/u.test(clue));
  return isClue ? [word.trim(), clue] : undefined;
}
