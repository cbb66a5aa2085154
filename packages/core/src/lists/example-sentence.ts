// Tells an example sentence by its label, or by the word in it.
import { withoutArticle } from "./grammar.ts";
import { readNotation } from "./notation.ts";

/** These need a colon after them, since each may also be a word of the list. */
const NAME =
  `(?:(?:example|sample|dictation|model|context) sentences?|(?:use it |used )?in a sentence|sentences?|examples?
|usage|beispiel(?:satz|sätze|e)?|satz|phrase(?: d['’]exemple)?|exemples?|(?:oraci[oó]n|frase) de ejemplo|oraci[oó]n
|ejemplos?|frase de exemplo|frases?|exemplos?|ex|ej|eg|bsp)(?: ?\\d)?`.replaceAll("\n", "");
/** These also stand inside a clue, as in `a fruit, e.g. an apple`. */
const PHRASE = String.raw`e\. ?g\.?|eg\.|z\. ?b\.|bsp\.|(?:p\. ?|par |por )?e[xj]\.|for example|zum beispiel|par exemple|por e[jx]emplo`;
const LABEL = String.raw`(?:(${PHRASE})(?:\s?[:,]|\s)|${NAME}\s?:)\s*`;
const LEADING_LABEL = new RegExp(`^${LABEL}`, "i");
const ANY_LABEL = new RegExp(String.raw`(?:^|[\s([])${LABEL}`, "gi");

const GAP = /__/;
const QUOTED = /^["“„«]\s?([^"“”„«»]+?)\s?["”“»](\.?)$/;
const OPENS_SENTENCE = /^["'“‘„«¿¡]*\s?[\p{Lu}\p{Lo}_]/u;
const CLOSES_SENTENCE = /[.!?…。！？]\s?["'”’“»]?$/;
/** Scripts that put no spaces between words, or join endings on. */
const UNSPACED = /[\u0e00-\u109f\u1780-\u17ff\u3040-\u9fff\uac00-\ud7a3]/;
/** No sentence or clue is kept beyond this length, so no more is searched. */
const SEARCHED_LENGTH = 1000;
const LONGEST_ENDING = 4;
const COMPOUND_LENGTH = 5;

function wordsOf(text: string): string[] {
  return (
    text
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

/** `carried` is a form of `carry`, and `hablamos` of `hablar`. An irregular form, such as `went`, is not found. */
function isFormOf(found: string, word: string): boolean {
  if (word.length < 3) return found === word;
  const stem = word.slice(0, Math.max(3, word.length - (word.length > 5 ? 2 : 1)));
  const isInflected = found.startsWith(stem) && found.length <= word.length + LONGEST_ENDING;
  return isInflected || (word.length >= COMPOUND_LENGTH && found.includes(word));
}

/**
 * Whether a text uses an entry's word among others, with any ending, or leaves a gap for it.
 *
 * @example
 * usesWord("Die Kerzen brennen.", "die Kerze, -n"); // true
 * usesWord("We rowed to the ___.", "island"); // true
 */
export function usesWord(text: string, entry: string): boolean {
  const start = text.slice(0, SEARCHED_LENGTH);
  const found = wordsOf(start);
  if (GAP.test(start)) return found.length > 0;
  return readNotation(entry).some((form) => {
    if (UNSPACED.test(form)) return start.length > form.length && start.includes(form);
    const parts = wordsOf(withoutArticle(form).replace(/^(?:to|sich|se) /, ""));
    const longest = parts.reduce((one, other) => (other.length > one.length ? other : one), "");
    return found.length > parts.length && found.some((word) => isFormOf(word, longest));
  });
}

export function opensSentence(text: string): boolean {
  return OPENS_SENTENCE.test(text);
}

export function closesSentence(text: string): boolean {
  return CLOSES_SENTENCE.test(text.slice(-3));
}

/** Several words, with a capital and a full stop. */
export function isWholeSentence(text: string): boolean {
  return opensSentence(text) && closesSentence(text) && (text.includes(" ") || UNSPACED.test(text));
}

/** What follows a label such as `Example:`. Undefined if the text starts with none. */
export function afterLabel(text: string): string | undefined {
  const label = LEADING_LABEL.exec(text);
  return label ? text.slice(label[0].length) : undefined;
}

function hasLabel(text: string): boolean {
  return text.slice(0, SEARCHED_LENGTH).search(ANY_LABEL) >= 0;
}

/** A sentence without its label, or the quotes around it. */
export function bareSentence(text: string): string {
  const trimmed = text.trim();
  return (afterLabel(trimmed) ?? trimmed).replace(QUOTED, "$1$2");
}

/**
 * Splits `floats on its back. Example: The otter swam.` A sentence with no clue before it is the clue as well.
 * Undefined for a clue that has no sentence in it.
 */
export function splitSentence(clue: string, entry: string): { clue: string; sentence: string } | undefined {
  // Nearly every clue of a long list ends here.
  if (!/[:.,]./.test(clue) || !hasLabel(clue)) return undefined;
  for (const { 0: label, 1: phrase, index } of clue.slice(0, SEARCHED_LENGTH).matchAll(ANY_LABEL)) {
    const before = clue.slice(0, index);
    const after = clue.slice(index + label.length);
    const sentence = bareSentence(/^[([]/.test(label) ? after.replace(/[)\]]\.?\s*$/, "") : after);
    // In "a part of a sentence: the verb", the label is only a word of the clue.
    const isSetOff = !/\p{L}$/u.test(before) || !/^\s\p{Ll}/u.test(label);
    const isSentence = phrase
      ? usesWord(sentence, entry) && (opensSentence(sentence) || before === "")
      : isSetOff && (usesWord(sentence, entry) || isWholeSentence(sentence));
    if (isSentence) return { clue: before.replace(/[\s,;|/–—-]{1,9}$/, "") || sentence, sentence };
  }
  return undefined;
}
