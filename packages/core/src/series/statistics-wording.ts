import { GAMES } from "../games/catalogue.ts";
import type { GameName } from "../games/game.ts";
import { plural } from "../words/plural.ts";
import { printable } from "../words/printable.ts";
import type { MissedWord, Tally } from "./statistics.ts";

/** A labelled figure, such as `Won` and `12 (80%)`. */
export interface Figure {
  /** Which figure this is, so that a layout can place it or leave it out. */
  readonly id: "played" | "won" | "streak" | "bestStreak" | "dailyStreak" | "bestScore" | "assisted";
  readonly label: string;
  readonly value: string;
}

export const MISSED_WORDS_LABEL = "Most missed";

/** The figures of one game, or of the total, in the order in which to show them. */
export function statisticsFigures(tally: Tally & { readonly bestScore?: number }): Figure[] {
  const { played, won, assistedWins, dailyStreak, bestDailyStreak, bestScore } = tally;
  const bestDaily = bestDailyStreak > dailyStreak ? ` (best ${bestDailyStreak})` : "";
  const figures: Figure[] = [
    { id: "played", label: "Played", value: String(played) },
    { id: "won", label: "Won", value: played > 0 ? `${won} (${percent(won, played)}%)` : "0" },
    { id: "streak", label: "Winning streak", value: String(tally.streak) },
    { id: "bestStreak", label: "Best streak", value: String(tally.bestStreak) },
    { id: "dailyStreak", label: "Daily streak", value: plural(dailyStreak, "day") + bestDaily },
  ];
  if (bestScore !== undefined) figures.push({ id: "bestScore", label: "Best score", value: String(bestScore) });
  if (assistedWins > 0) figures.push({ id: "assisted", label: "Assisted wins", value: String(assistedWins) });
  return figures;
}

/** Rounded, but 0 only for none and 100 only for all. */
function percent(part: number, whole: number): number {
  const exact = (100 * part) / whole;
  return Number.isInteger(exact) ? exact : Math.min(Math.max(Math.round(exact), 1), 99);
}

export function histogramTitle(game: GameName): string {
  return GAMES[game].grid ? "Wins by guesses" : "Wins by wrong guesses";
}

/** Such as `rhythm (3), lynx`. Safe to print. */
export function missedWordsText(missed: readonly MissedWord[]): string {
  return missed.map(({ word, count }) => printable(word) + (count > 1 ? ` (${count})` : "")).join(", ");
}

/** What to say in place of statistics. Without a name, it speaks of everyone. */
export function noGamesText(player?: string): string {
  return player === undefined ? "Nobody has finished a game yet." : `No finished games yet for ${printable(player)}.`;
}
