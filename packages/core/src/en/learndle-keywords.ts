import { WordGenerator } from "../lists/word-generator.ts";
import type { SeedOptions } from "../words/random.ts";
import { englishAnswers } from "./answers.ts";

/** Secrets for Learndle, from the bundled words. */
export const LearndleKeywords = {
  /**
   * A word of the `normal` level with `length` letters. The same seed gives the same word.
   * @throws RangeError unless `length` is 4, 5 or 6.
   */
  generateRandomKeyword(length: number, options: SeedOptions = {}): string {
    if (![4, 5, 6].includes(length))
      throw new RangeError(
        `A Learndle keyword has 4, 5 or 6 letters, not ${typeof length === "number" ? length : `a ${typeof length}`}.`,
      );
    const words = englishAnswers().filter((word) => word.length === length);
    return new WordGenerator(words, options).getWord();
  },
};
