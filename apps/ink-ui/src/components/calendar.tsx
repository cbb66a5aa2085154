import { formatDay } from "@wordgames/application";
import { localDay } from "@wordgames/core/daily";
import { Box, Text } from "ink";
import type { ReactElement } from "react";
import { useTheme } from "../hooks/use-theme.ts";

/** The days of a month that were played, each with whether a daily puzzle was among its games. */
export type DaysPlayed = ReadonlyMap<number, boolean>;

interface CalendarProps {
  /** Its first day, in local time. */
  readonly month: Date;
  readonly today: Date;
  readonly played: DaysPlayed;
}

export const CALENDAR_WIDTH = 28;
const DAY_WIDTH = 4;
const MOST_WEEKS = 6;

export function monthName(month: Date, locale: string): string {
  return formatDay(localDay(month), locale, "month");
}

export function Calendar({ month, today, played }: CalendarProps): ReactElement {
  const { palette, text, shared } = useTheme();
  const dateOf = (day: number) => new Date(month.getFullYear(), month.getMonth(), day);
  const daysSinceMonday = (month.getDay() + 6) % 7;
  const dates = Array.from({ length: 7 * MOST_WEEKS }, (_, at) => dateOf(at + 1 - daysSinceMonday));
  const weekdays = dates.slice(0, 7).map((date) => formatDay(localDay(date), shared.locale, "weekday"));
  const marked = (label: string, isDaily: boolean) => (
    <Text {...(isDaily ? palette.marks.right : palette.tones.good)}>{isDaily ? `[${label}]` : `(${label})`}</Text>
  );
  const drawDay = (date: Date) => {
    const [label, isDaily] = [String(date.getDate()).padStart(2), played.get(date.getDate())];
    if (isDaily !== undefined) return marked(label, isDaily);
    if (date.toDateString() === today.toDateString()) return <Text {...palette.accent}>{`>${label}<`}</Text>;
    return <Text {...(date > today && palette.muted)}> {label}</Text>;
  };
  return (
    <Box flexDirection="column" alignItems="center" width={CALENDAR_WIDTH}>
      <Text {...palette.accent}>{monthName(month, shared.locale)}</Text>
      <Text {...palette.muted}>{weekdays.map((name) => ` ${name.slice(0, 2)} `).join("")}</Text>
      <Box flexWrap="wrap" width={CALENDAR_WIDTH}>
        {dates.map((date) => (
          <Box key={date.getTime()} width={DAY_WIDTH} height={1}>
            {date.getMonth() === month.getMonth() && drawDay(date)}
          </Box>
        ))}
      </Box>
      <Text {...palette.muted}>
        {marked(" ", true)} {text.stats.dailyPuzzle} {marked(" ", false)} {text.stats.played}
      </Text>
    </Box>
  );
}
