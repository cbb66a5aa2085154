/**
 * The calendar date of a moment where the player is, as YYYY-MM-DD.
 * @example
 * localDay(new Date(2026, 2, 1, 23, 59)); // "2026-03-01"
 */
export function localDay(moment: Date): string {
  if (!Number.isFinite(moment?.getTime?.())) throw new TypeError("Give a valid Date, such as new Date().");
  const twoDigits = (part: number): string => String(part).padStart(2, "0");
  return `${moment.getFullYear()}-${twoDigits(moment.getMonth() + 1)}-${twoDigits(moment.getDate())}`;
}

export const DAY_MS = 86_400_000;

/** Days since 1970-01-01. A date is read as UTC, where every day has 24 hours, so no clock change can upset a sum. */
export function dayNumber(day: string): number {
  return Date.parse(`${day}T00:00:00Z`) / DAY_MS;
}

function requireDay(day: string): string {
  if (!isDay(day)) throw new RangeError("Give a real date, written as YYYY-MM-DD.");
  return day;
}

/** The date `count` days later, or earlier if it is negative. */
export function addDays(day: string, count: number): string {
  return new Date((dayNumber(requireDay(day)) + count) * DAY_MS).toISOString().slice(0, 10);
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekday(day: string): number {
  return (new Date(dayNumber(requireDay(day)) * DAY_MS).getUTCDay() + 6) % 7;
}

/** Whether the text is a real date, written as YYYY-MM-DD. */
export function isDay(text: string): boolean {
  if (typeof text !== "string") return false;
  // Some engines read 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(`${text}T00:00:00Z`).getUTCDate() === Number(text.slice(8));
}
