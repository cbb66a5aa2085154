import { histogramTitle, titleOf } from "@wordgames/application";
import { localDay } from "@wordgames/core/daily";
import { figuresOf, gamesByPlayer, type StatisticsFigure, statistics } from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { ownGames } from "@wordgames/node";
import { useReducer, useState } from "react";
import type { Bin } from "../components/bars.tsx";
import type { DaysPlayed } from "../components/calendar.tsx";
import { moved } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import type { RouteTo } from "../routes.ts";
import { useTheme } from "./use-theme.ts";

/** One player's statistics, for one game or all, and one month. */
export interface StatsPage {
  readonly player: string;
  readonly hasOtherPlayers: boolean;
  readonly tabs: readonly string[];
  readonly tab: number;
  readonly figures: readonly StatisticsFigure[];
  readonly chart: { readonly title: string; readonly bins: readonly Bin[] };
  readonly missed?: StatisticsFigure;
  readonly month: Date;
  readonly played: DaysPlayed;
}

interface Place {
  readonly tab: number;
  readonly turns: number;
  readonly monthsAgo: number;
}

function reduce({ tab, turns, monthsAgo }: Place, key: Key, tabs: number): Place {
  const letter = letterOf(key);
  const months = letter === "-" ? 1 : letter === "+" || letter === "=" ? -1 : 0;
  return {
    tab: moved(tab, tabs, key, "left", "right"),
    turns: letter === "p" ? turns + 1 : turns,
    monthsAgo: Math.max(0, monthsAgo + months),
  };
}

/** The player, game and month that the keys have brought into view. Undefined if nobody has played. */
export function useStats({ games: saved, today }: RouteTo<"stats">): StatsPage | undefined {
  const theme = useTheme();
  const known = { messages: theme.messages, games: ownGames(), today: localDay(today) };
  const [players] = useState(() =>
    gamesByPlayer(saved).map(({ player, games }) => ({ player, ...statistics(games, known) })),
  );
  // A game whose plugin is absent has a tab too, if anyone has played it.
  const names = [...new Set(players.flatMap(({ games }) => Object.keys(games)))];
  const [{ tab, turns, monthsAgo }, press] = useReducer(
    (place: Place, key: Key) => reduce(place, key, names.length + 1),
    { tab: 0, turns: 0, monthsAgo: 0 },
  );
  useKeys(press);
  const shown = players[turns % players.length];
  if (shown === undefined) return undefined;

  const { player, games, total, days } = shown;
  const name = names[tab - 1] ?? "";
  const game = games[name];
  const figures = figuresOf(game ?? total, theme);
  const bins = names.map((name) => ({
    label: titleOf(known, name),
    count: games[name]?.played ?? 0,
  }));
  const month = new Date(today.getFullYear(), today.getMonth() - monthsAgo);
  const inMonth = days.filter(({ day }) => day.slice(0, 7) === localDay(month).slice(0, 7));
  return {
    player: printable(player),
    hasOtherPlayers: players.length > 1,
    tabs: [theme.text.stats.allGames, ...bins.map(({ label }) => label)],
    tab,
    figures: figures.filter(({ id }) => id !== "missed"),
    chart: game
      ? { title: histogramTitle(known, name, game), bins: game.histogram }
      : { title: theme.text.stats.gamesPlayed, bins },
    missed: figures.find(({ id }) => id === "missed"),
    month,
    played: new Map(inMonth.map(({ day, daily }) => [Number(day.slice(8)), Object.keys(daily).length > 0])),
  };
}
