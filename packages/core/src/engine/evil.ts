import type { Language } from "../words/language.ts";
import { isSeparator, requireList, requireWord } from "../words/word-entry.ts";

/** What a guess would tell the player if some word were the secret. */
export interface Dodge {
  /** Equal for words that the player could not tell apart. */
  readonly feedback: string;
  /** Higher when the feedback gives more away. */
  readonly revealed: number;
}

/** What shows of a word before any guess: `ice cream` is `___ _____`. */
export function shapeOf(word: string, language: Language): string {
  return language
    .split(word)
    .map((letter) => (isSeparator(letter) ? letter : "_"))
    .join("");
}

/** The words that an evil game could still claim as its secret. */
export class EvilWords {
  readonly all: readonly string[];
  #family: readonly string[];

  constructor(words: Iterable<string>, language: Language) {
    this.all = [...new Set(requireList(words).map((word) => requireWord(word, language)))];
    if (this.all.length === 0) throw new RangeError("An evil game needs at least one word.");
    this.#family = this.all;
    const shape = shapeOf(this.standIn(), language);
    if (this.all.some((word) => shapeOf(word, language) !== shape)) {
      throw new RangeError("An evil game's words must have one length, with any spaces or hyphens in the same places.");
    }
  }

  /** A word that fits all the feedback so far. */
  standIn(): string {
    return this.#family[0] as string;
  }

  /** Drops the words that a try at the whole word would win, unless no other is left. */
  avoid(isTried: (word: string) => boolean): void {
    const others = this.#family.filter((word) => !isTried(word));
    if (others.length > 0) this.#family = others;
  }

  /** Keeps the largest family; of equals, the one that reveals least, and then the one whose feedback sorts first. */
  dodge(answerOf: (word: string) => Dodge): void {
    const families = new Map<string, Dodge & { words: string[] }>();
    for (const word of this.#family) {
      const answer = answerOf(word);
      const family = families.get(answer.feedback);
      if (family) family.words.push(word);
      else families.set(answer.feedback, { ...answer, words: [word] });
    }
    const [kept] = [...families.values()].sort(
      (a, b) => b.words.length - a.words.length || a.revealed - b.revealed || (a.feedback < b.feedback ? -1 : 1),
    );
    if (kept) this.#family = kept.words;
  }
}
