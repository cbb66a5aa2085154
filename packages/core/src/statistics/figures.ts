import { printable } from "../words/printable.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { type StatisticsFigure, type StatisticsMessages, statisticsMessages } from "./messages.ts";
import type { Tally } from "./statistics.ts";

/** Rounded, but 0 only for none and 100 only for all. */
function percent(part: number, whole: number): number {
  const exact = (100 * part) / whole;
  return Number.isInteger(exact) ? exact : Math.min(Math.max(Math.round(exact), 1), 99);
}

/** A tally as labelled figures, in the order to show them. Figures that do not apply are left out. */
export function figuresOf(
  tally: Tally & { readonly bestScore?: number },
  options: SentenceOptions<{ statistics: StatisticsMessages }> = {},
): StatisticsFigure[] {
  const says = sentences({ statistics: statisticsMessages }, options).statistics;
  const { played, won, daily, practice, assistedWins, missed } = tally;
  const values: Record<StatisticsFigure["id"], string | number | false | undefined> = {
    played,
    won: played > 0 ? says.won(won, percent(won, played)) : 0,
    streak: tally.streak,
    bestStreak: tally.bestStreak,
    dailyStreak: daily.played > 0 && says.dailyStreak(tally.dailyStreak, tally.bestDailyStreak),
    daily: daily.played > 0 && says.wonOfPlayed(daily.won, daily.played),
    practice: daily.played > 0 && practice.played > 0 && says.wonOfPlayed(practice.won, practice.played),
    bestScore: tally.bestScore,
    assisted: assistedWins > 0 && assistedWins,
    missed:
      missed.length > 0 &&
      missed.map(({ word, count }) => printable(word) + (count > 1 ? ` (${count})` : "")).join(", "),
  };
  return (Object.keys(values) as StatisticsFigure["id"][]).flatMap((id) =>
    values[id] || values[id] === 0 ? { id, label: says.figures[id], value: String(values[id]) } : [],
  );
}
