// The calendar of past daily puzzles.
import { addDays, weekday } from "@wordgames/core/daily";
import type { Dailies } from "./dailies.ts";
import { formatDay } from "./locale.ts";

/** The day on which the schedules begin. They repeat backwards too, but nobody has missed those puzzles. */
const FIRST_DAY = "2026-01-01";

export interface Month {
  /** Such as `March 2026`. */
  readonly name: string;
  /** Monday first. */
  readonly weekdays: readonly string[];
  /** Seven dates each. Those of another month are undefined. */
  readonly weeks: readonly (readonly (string | undefined)[])[];
  /** A day of the month before and of the month after, if the archive has that month. */
  readonly earlier?: string;
  readonly later?: string;
}

/** The date itself, or the nearest that the archive has. */
export function inArchive(day: string, { today }: Pick<Dailies, "today">): string {
  return day > today || today < FIRST_DAY ? today : day < FIRST_DAY ? FIRST_DAY : day;
}

export function isInArchive(day: string, dailies: Pick<Dailies, "today">): boolean {
  return inArchive(day, dailies) === day;
}

/** The month that a date is in. */
export function monthOf(day: string, dailies: Pick<Dailies, "today">, locale: string): Month {
  const first = `${day.slice(0, 7)}-01`;
  const nextFirst = `${addDays(first, 31).slice(0, 7)}-01`;
  const weeks: string[][] = [];
  for (let monday = addDays(first, -weekday(first)); monday < nextFirst; monday = addDays(monday, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, at) => addDays(monday, at)));
  }
  const ifThere = (date: string): string | undefined => (isInArchive(date, dailies) ? date : undefined);
  return {
    name: formatDay(first, locale, "month"),
    weekdays: (weeks[0] ?? []).map((date) => formatDay(date, locale, "weekday")),
    weeks: weeks.map((week) => week.map((date) => (date >= first && date < nextFirst ? date : undefined))),
    earlier: ifThere(addDays(first, -1)),
    later: ifThere(nextFirst),
  };
}
