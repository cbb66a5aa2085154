import type { Family } from "../feedback.ts";
import type { Position } from "../position.ts";
import { Bank, MAX_BANK_SIZE } from "./bank.ts";

/**
 * In a fair game, tells how many of the words that fit are found in time by a guess and the best play from the bank
 * after it. There is no such count without a bank, or for one too large to search in full.
 */
export function fairWinCounter(position: Position): ((guess: string) => number) | undefined {
  const words = [...new Set(position.view.bank)];
  if (position.knowledge.feedback !== "in-place" || words.length === 0 || words.length > MAX_BANK_SIZE)
    return undefined;
  const bank = new Bank(words.map(position.language.split), position.language);
  const setOf = (family: readonly string[]): number =>
    family.reduce((set, word) => set | (1 << words.indexOf(word)), 0);
  const left = position.left - 1;
  const winsIn = ({ hit, words }: Family<string>): number => (hit ? words.length : bank.bestWins(setOf(words), left));
  return (guess) => position.families(guess).reduce((wins, family) => wins + winsIn(family), 0);
}

/** The bank word that wins most often. Of equals, one that may be the secret, and then the one that leaves least. */
export function bestFairGuess(position: Position, winsAfter: (guess: string) => number): string {
  const rated = position.playable(position.list).map((guess) => {
    const families = position.families(guess);
    return {
      guess,
      wins: winsAfter(guess),
      fits: Number(families.some(({ hit }) => hit)),
      leaves: families.reduce((sum, { words }) => sum + words.length ** 2, 0),
    };
  });
  const [best] = rated.sort((a, b) => b.wins - a.wins || b.fits - a.fits || a.leaves - b.leaves);
  return (best as { guess: string }).guess;
}
