export { dailyPuzzle } from "./daily-puzzle.ts";
export { addDays, isDay, localDay, weekday } from "./dates.ts";
