import type { GameName } from "../games/game.ts";
import { matchPositions } from "../games/learndle/learndle.ts";
import { markTiles } from "../games/tiles/marks.ts";
import { type Language, reveals } from "../words/language.ts";

/** A word or a guess, one item for each letter. */
export type Letters = readonly string[];

export type GridGame = "learndle" | "tiles";

export function isGridGame(game: GameName): game is GridGame {
  return game === "learndle" || game === "tiles";
}

/** What a guess would come to if some word were the secret. */
export interface Outcome {
  /** Equal for words that the player could not tell apart. */
  readonly clue: string;
  /** On a grid, the guess wins. Elsewhere, the letter is in the word. */
  readonly hit: boolean;
}

/** The words that share an outcome. */
export interface Family<Word> extends Outcome {
  readonly words: Word[];
}

/** A letter that is found shows in its true spelling, so `mère` and `mere` give different clues. */
export function clueText(shown: readonly (string | null)[], marks = ""): string {
  return `${marks}${shown.join()}`;
}

/** By the games' own rules, in any language. Every fast path in the solver must agree with this. */
export function outcomeOf(game: GameName, guess: Letters, secret: Letters, language: Language): Outcome {
  if (!isGridGame(game)) {
    const shown = secret.map((actual) => (reveals(guess[0] as string, actual, language) ? actual : null));
    return { clue: clueText(shown), hit: shown.some(Boolean) };
  }
  const shown = matchPositions(guess, secret, language);
  const marks = game === "tiles" ? markTiles(guess, secret, language) : "";
  return { clue: clueText(shown, marks), hit: shown.every(Boolean) };
}

export function familiesOf<Word>(words: readonly Word[], outcome: (word: Word) => Outcome): Family<Word>[] {
  const families = new Map<string, Family<Word>>();
  for (const word of words) {
    const { clue, hit } = outcome(word);
    const family = families.get(clue);
    if (family) family.words.push(word);
    else families.set(clue, { clue, hit, words: [word] });
  }
  return [...families.values()];
}
