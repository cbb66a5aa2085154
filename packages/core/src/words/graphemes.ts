/**
 * Latin, Greek and Cyrillic without combining marks, their punctuation, and Chinese, kana and Hangul syllables: one code
 * unit a letter, so the slow segmenter is not needed.
 */
const ONE_UNIT_LETTERS =
  /^[ -\u02ff\u0370-\u0482\u048a-\u052f\u1e00-\u1fff\u2010-\u2027\u202f\u3041-\u3096\u30a1-\u30fc\u4e00-\u9fff\uac00-\ud7a3]*$/;

/**
 * The first characters of a letter. `next` caches, for each following character, the longer prefix that it makes, or
 * null if it begins a new letter.
 */
interface Prefix {
  readonly text: string;
  readonly next: Map<number, Prefix | null>;
}

const MARK = /\p{M}/u;
const MAX_CACHED = 200_000;
const emptyPrefix: Prefix = { text: "", next: new Map() };

let segmenter: Intl.Segmenter | undefined;
let cachedCount = 0;

function breaksAt(index: number, text: string): boolean {
  segmenter ??= new Intl.Segmenter("en");
  return segmenter.segment(text).containing(index)?.index === index;
}

/** Where a grapheme ends depends only on itself and the next character, so the segmenter is asked once for each pair. */
function extend(start: Prefix, point: number): Prefix | null {
  const known = start.next.get(point);
  if (known !== undefined) return known;
  if (++cachedCount % MAX_CACHED === 0) emptyPrefix.next.clear();
  const [character, { length }] = [String.fromCodePoint(point), start.text];
  const text = start.text + character;
  // Unicode leaves some Burmese vowel signs as graphemes of their own, but no reader would call them letters.
  const belongs = length === 0 || MARK.test(character) || !breaksAt(length, text);
  const longer = belongs ? { text, next: new Map() } : null;
  start.next.set(point, longer);
  return longer;
}

/** Letters are looked up in maps millions of times, which is much quicker if each is always the same string. */
function splitUnits(text: string): string[] {
  const letters = new Array<string>(text.length);
  for (let at = 0; at < text.length; at++) letters[at] = (extend(emptyPrefix, text.charCodeAt(at)) as Prefix).text;
  return letters;
}

/** The letters of some text, as a reader would count them. */
export function splitGraphemes(text: string): string[] {
  if (ONE_UNIT_LETTERS.test(text)) return splitUnits(text);
  const letters: string[] = [];
  let letter = emptyPrefix;
  for (let at = 0; at < text.length; ) {
    const point = text.codePointAt(at) as number;
    const longer = extend(letter, point);
    if (longer === null) letters.push(letter.text);
    else at += point > 0xffff ? 2 : 1;
    letter = longer ?? emptyPrefix;
  }
  letters.push(letter.text);
  return letters;
}

/** The number of letters. It runs for every word of a list, and for most words this loop is quicker than a pattern. */
export function countGraphemes(text: string): number {
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit < 0x20 || unit >= 0x300) return (ONE_UNIT_LETTERS.test(text) ? text : splitGraphemes(text)).length;
  }
  return text.length;
}
