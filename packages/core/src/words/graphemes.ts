/**
 * Latin, Greek and Cyrillic without combining marks, and Chinese, kana and Hangul syllables: one code unit a letter,
 * so the slow segmenter is not needed.
 */
export const ONE_UNIT_LETTERS: RegExp =
  /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;

const MARK = /\p{M}/u;
const MOST_REMEMBERED = 50_000;

let segmenter: Intl.Segmenter | undefined;
/** For the start of a letter, whether each character that has followed it belongs to that letter too. */
const continuations = new Map<string, Map<string, boolean>>();

/** Where a grapheme ends depends only on itself and the next character, so the segmenter is asked once for each pair. */
function continues(letter: string, next: string): boolean {
  let known = continuations.get(letter);
  if (known === undefined) {
    if (continuations.size === MOST_REMEMBERED) continuations.clear();
    known = new Map();
    continuations.set(letter, known);
  }
  let belongs = known.get(next);
  if (belongs === undefined) {
    segmenter ??= new Intl.Segmenter("en");
    // Unicode leaves some Burmese vowel signs as graphemes of their own, but no reader would call them letters.
    belongs = MARK.test(next) || segmenter.segment(letter + next).containing(letter.length)?.index !== letter.length;
    known.set(next, belongs);
  }
  return belongs;
}

/** The letters of some text, as a reader would count them. */
export function splitGraphemes(text: string): string[] {
  if (ONE_UNIT_LETTERS.test(text)) return text.split("");
  const letters: string[] = [];
  let letter = "";
  for (const character of text) {
    if (letter !== "" && !continues(letter, character)) {
      letters.push(letter);
      letter = character;
    } else letter += character;
  }
  return [...letters, letter];
}
