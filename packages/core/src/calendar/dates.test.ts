import { afterEach, expect, test, vi } from "vitest";
import { addDays, dayNumber, isDay, localDay, weekday } from "./dates.ts";

afterEach(() => vi.unstubAllEnvs());

test.each([
  ["America/New_York", "2022-03-14T00:30:00-04:00", "2022-03-14"],
  ["America/New_York", "2022-03-13T23:59:59-04:00", "2022-03-13"],
  ["America/New_York", "2022-11-06T23:30:00-05:00", "2022-11-06"],
  ["America/Sao_Paulo", "2018-11-04T01:00:00-02:00", "2018-11-04"],
  ["Pacific/Kiritimati", "2025-12-31T10:00:00Z", "2026-01-01"],
  ["Pacific/Pago_Pago", "2026-01-01T10:00:00Z", "2025-12-31"],
])("in %s, %s falls on %s, one day after the day before", (zone, moment, day) => {
  vi.stubEnv("TZ", zone);
  expect(localDay(new Date(moment))).toBe(day);
  expect(dayNumber(day) - dayNumber(addDays(day, -1))).toBe(1);
});

test.each(["2024-02-29", "2000-02-29", "1969-12-31", "0001-01-01", "9999-12-31"])("%s is a day", (text) => {
  expect(isDay(text)).toBe(true);
});

test.each([
  "",
  "today",
  "2023-02-29",
  "1900-02-29",
  "2026-04-31",
  "2026-13-01",
  "2026-00-10",
  "2026-01-00",
  "2026-1-1",
  "2026-01-01\n",
  "2026-01-01T00:00",
  "２０２６-01-01",
])("%j is not a day", (text) => {
  expect(isDay(text)).toBe(false);
});

test.each([
  ["2022-03-13", 1, "2022-03-14", 0],
  ["2024-03-01", -1, "2024-02-29", 3],
  ["1970-01-01", -4, "1969-12-28", 6],
  ["2025-12-25", 365, "2026-12-25", 4],
])("%s plus %i days is %s, weekday %i", (day, count, later, place) => {
  expect(addDays(day, count)).toBe(later);
  expect(weekday(later)).toBe(place);
});
