import { type FeedbackFunction, type FeedbackKind, markTiles, matchPositions } from "../engine/feedback.ts";
import { saysWord } from "../engine/letter-moves.ts";
import { type Language, type Letters, reveals, spells } from "../words/language.ts";

/** The result that a guess would get if a given word were the secret. */
export interface Feedback {
  /** Equal for words that the player could not tell apart. */
  readonly key: string;
  /** The guess is the word or, if it is a letter, is in the word. */
  readonly hit: boolean;
}

/** The words that give a guess the same feedback. */
export interface Family<Word> extends Feedback {
  readonly words: Word[];
}

/** A letter that is found shows in its true spelling, so `mère` and `mere` give different feedback. */
export function feedbackKey(shown: readonly (string | null)[], marks = ""): string {
  return `${marks}${shown.join()}`;
}

/** The key for a game's own feedback text. It marks a win, since a win and an anagram may give the same text. */
export function opaqueKey(text: string, won: boolean): string {
  return `${won ? "+" : "-"}${text}`;
}

/** A guess's feedback by the games' own rules, in any language. Every fast path in the solver must agree with this. */
export function feedbackOf(
  rule: FeedbackKind | FeedbackFunction,
  guess: Letters,
  secret: Letters,
  language: Language,
): Feedback {
  if (typeof rule === "function") {
    const hit = spells(guess, secret, language);
    return { key: opaqueKey(String(rule(guess.join(""), secret.join(""))), hit), hit };
  }
  if (rule === "occurrences") {
    if (guess.length > 1) {
      const hit = saysWord(guess, secret, language);
      return { key: opaqueKey(hit ? secret.join("") : "", hit), hit };
    }
    const shown = secret.map((actual) => (reveals(guess[0] as string, actual, language) ? actual : null));
    return { key: feedbackKey(shown), hit: shown.some(Boolean) };
  }
  const marks = rule === "right-or-elsewhere" ? markTiles(guess, secret, language) : "";
  const shown = marks
    ? secret.map((letter, at) => (marks[at] === "G" ? letter : null))
    : matchPositions(guess, secret, language);
  return { key: feedbackKey(shown, marks), hit: shown.every(Boolean) };
}

export function familiesOf<Word>(words: readonly Word[], feedback: (word: Word) => Feedback): Family<Word>[] {
  const families = new Map<string, Family<Word>>();
  for (const word of words) {
    const { key, hit } = feedback(word);
    const family = families.get(key);
    if (family) family.words.push(word);
    else families.set(key, { key, hit, words: [word] });
  }
  return [...families.values()];
}

/** The sum, over all the words, of what `each` gives for the word's family. */
export function sumOverWords<Word>(families: readonly Family<Word>[], each: (family: Family<Word>) => number): number {
  return families.reduce((sum, family) => sum + family.words.length * each(family), 0);
}

/** The family that an evil game keeps, or one just as bad. */
export function worstFamily<Word>(families: readonly Family<Word>[]): Family<Word> {
  return families.reduce((a, b) => ((b.words.length - a.words.length || Number(a.hit) - Number(b.hit)) > 0 ? b : a));
}

/** The bits of information gained by landing in a family. A win gets one more, since it saves a final guess. */
export function halvings({ words, hit }: Family<unknown>, among: number): number {
  return Math.log2(among / words.length) + Number(hit);
}
