/** The scripts of India and of South-East Asia, Tibetan and Hangul, in which a grapheme is a syllable of several keys. */
const SYLLABIC = /[\u0900-\u109f\u1780-\u17ff\uac00-\ud7a3]/;
/** Hangul's syllables are laid out by their first consonant, in this order, with 588 for each. */
const HANGUL_INITIALS = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const FIRST_HANGUL = 0xac00;
const HANGUL_PER_INITIAL = 588;

export function hasSyllables(text: string): boolean {
  return SYLLABIC.test(text);
}

/** The key that a syllable is built on: `क` for `कि`, and `ㅎ` for `학`. Any other letter is returned unchanged. */
export function firstKeyOf(letter: string): string {
  if (!hasSyllables(letter)) return letter;
  return HANGUL_INITIALS[Math.floor((letter.charCodeAt(0) - FIRST_HANGUL) / HANGUL_PER_INITIAL)] ?? letter.charAt(0);
}

/** Whether a Korean key, such as a vowel, begins no syllable. As a guess it could only ever be wrong. */
export function startsNoSyllable(key: string): boolean {
  return key >= "ㄱ" && key <= "ㅣ" && !HANGUL_INITIALS.includes(key);
}
