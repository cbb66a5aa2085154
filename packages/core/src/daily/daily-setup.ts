import type { GameName, GameSetup } from "../games/game.ts";
import { dayNumber, isDay } from "../series/dates.ts";
import guess from "./schedule/guess.txt?raw";
import hangman from "./schedule/hangman.txt?raw";
import learndle from "./schedule/learndle.txt?raw";
import tiles from "./schedule/tiles.txt?raw";

/** A line a day: the secret, then Learndle's bank. Each file is a cycle of over a year, and no two share a secret. */
const SCHEDULES: Readonly<Record<GameName, string>> = { hangman, guess, learndle, tiles };
/** The date of every file's first line. */
const FIRST_DAY = "2026-01-01";

/** The puzzle of a date, past or future. Throws a RangeError unless `day` is a real YYYY-MM-DD. */
export function dailySetup(game: GameName, day: string): GameSetup {
  if (!isDay(day)) throw new RangeError("A daily puzzle needs a real date, written as YYYY-MM-DD.");
  const lines = SCHEDULES[game].trimEnd().split("\n");
  const line = lines.at((dayNumber(day) - dayNumber(FIRST_DAY)) % lines.length) as string;
  const [secret, ...bank] = line.split(" ");
  return bank.length > 0 ? { secret, bank } : { secret };
}
