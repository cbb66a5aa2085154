export { addDays, isDay, localDay, weekday } from "../calendar/dates.ts";
export { dailyPuzzle } from "./daily-puzzle.ts";
