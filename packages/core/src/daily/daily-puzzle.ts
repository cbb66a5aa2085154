import type { Puzzle } from "../engine/game.ts";
import { type Schedules, scheduledPuzzle } from "../packs/schedule.ts";
import crossword from "./schedule/crossword.txt?raw";
import guess from "./schedule/guess.txt?raw";
import hangman from "./schedule/hangman.txt?raw";
import learndle from "./schedule/learndle.txt?raw";
import tiles from "./schedule/tiles.txt?raw";

/** The schedules of the English puzzles. Each is a cycle of over a year, and no two share a secret. */
export const englishSchedules: Schedules = { hangman, guess, learndle, tiles, crossword };

/**
 * The puzzle of a date, past or future: the same for everyone, in every release.
 * Throws a RangeError unless `day` is a real YYYY-MM-DD and the game has daily puzzles.
 * @example
 * dailyPuzzle("tiles", "2026-01-01").setup.secret; // "valid"
 * new Series({ game: "tiles", words, puzzle: dailyPuzzle("tiles", localDay(new Date()), { hard: true }) });
 */
export function dailyPuzzle(
  game: string,
  day: string,
  rules: { readonly hard?: boolean } = {},
): Puzzle & { readonly game: string } {
  const puzzle = { ...scheduledPuzzle(englishSchedules, game, day), game };
  return rules.hard ? { ...puzzle, setup: { ...puzzle.setup, hard: true } } : puzzle;
}
