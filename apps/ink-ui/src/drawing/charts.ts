import { addDays, type DayPlayed, type HistogramBin, weekday } from "@wordgames/core/internal";
import type { Look } from "../look/look.ts";
import { centred, type Drawing, padText, type Span, span } from "./drawing.ts";
import { widthOf } from "./width.ts";

const MONTHS = "January February March April May June July August September October November December";
const WEEKDAYS = " Mo  Tu  We  Th  Fr  Sa  Su ";

export function drawBars(bins: readonly HistogramBin[], width: number, { glyphs, palette }: Look): Drawing {
  const most = Math.max(1, ...bins.map(({ count }) => count));
  const labelWidth = Math.max(...bins.map(({ label }) => widthOf(label)));
  const longest = width - labelWidth - String(most).length - 3;
  return bins.map(({ label, count }) => [
    span(`${padText(label, labelWidth)} `),
    span(glyphs.box[5], palette.faint),
    span(glyphs.bar.repeat(Math.ceil((count / most) * longest)), count === most ? palette.tones.good : palette.accent),
    span(` ${count}`, count === 0 ? palette.muted : { bold: true }),
  ]);
}

export function monthName(day: string): string {
  return `${MONTHS.split(" ")[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
}

export function hasDaily({ daily }: DayPlayed): boolean {
  return Object.keys(daily).length > 0;
}

function marked(text: string, isDaily: boolean, { palette }: Look): Span {
  return isDaily ? span(`[${text}]`, palette.keys.right) : span(`(${text})`, palette.tones.good);
}

/** The month that begins on `first`, with the days played marked. */
export function drawCalendar(first: string, today: string, days: readonly DayPlayed[], look: Look): Drawing {
  const { accent, muted } = look.palette;
  const drawDay = (day: string): Span => {
    if (day.slice(0, 7) !== first.slice(0, 7)) return span("    ");
    const number = String(Number(day.slice(8))).padStart(2);
    const played = days.find((each) => each.day === day);
    if (played !== undefined) return marked(number, hasDaily(played), look);
    return day === today ? span(`>${number}<`, accent) : span(` ${number} `, day > today ? muted : undefined);
  };
  const weeks = Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, at) => drawDay(addDays(first, week * 7 + at - weekday(first)))),
  );
  const legend = [
    marked(" ", true, look),
    span(" daily puzzle  ", muted),
    marked(" ", false, look),
    span(" played", muted),
  ];
  return [...centred([[span(monthName(first), accent)]], WEEKDAYS.length), [span(WEEKDAYS, muted)], ...weeks, legend];
}
