import { dayNumber, isDay } from "../calendar/dates.ts";
import type { Puzzle } from "../engine/game.ts";
import { printable } from "../words/printable.ts";

/**
 * For each game that has daily puzzles, a line a day from 2026-01-01: the secret, then any bank, between spaces. A
 * crossword's line has its secrets between commas, a space, and their places.
 */
export type Schedules = Readonly<Record<string, string>>;

const FIRST_DAY = "2026-01-01";

/** A schedule repeats as a cycle, in both directions. */
export function scheduledPuzzle(schedules: Schedules, game: string, day: string): Puzzle {
  if (!Object.hasOwn(schedules, game)) {
    const games = Object.keys(schedules).join(", ");
    throw new RangeError(`There is no daily puzzle of "${printable(String(game), 40)}", only of ${games}.`);
  }
  if (!isDay(day)) throw new RangeError("A daily puzzle needs a real date, written as YYYY-MM-DD.");
  const lines = (schedules[game] as string).trimEnd().split("\n");
  const line = lines.at((dayNumber(day) - dayNumber(FIRST_DAY)) % lines.length) as string;
  const [secret, ...bank] = line.split(" ");
  if (secret?.includes(",")) return { setup: { secrets: secret.split(","), ...{ places: bank[0] } }, daily: day };
  return { setup: bank.length > 0 ? { secret, bank } : { secret }, daily: day };
}
