import { bundledGames, gameText } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import {
  figuresOf,
  gamesByPlayer,
  type Statistics,
  type StatisticsFigure,
  statistics,
} from "@wordgames/core/statistics";
import { printable } from "@wordgames/core/words";
import { useReducer, useState } from "react";
import type { Bin } from "../components/bars.tsx";
import type { DaysPlayed } from "../components/calendar.tsx";
import { moved } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import type { StatsSubject } from "../routes.ts";
import type { Theme } from "../theme/theme.ts";
import { useTheme } from "./use-theme.ts";

/** One player's statistics, for one game or all, and one month. */
export interface StatsPage {
  readonly figures: readonly StatisticsFigure[];
  readonly chart: {
    readonly title: string;
    readonly bins: readonly Bin[];
  };
  readonly missed?: StatisticsFigure;
  readonly played: DaysPlayed;
}

export interface Stats extends Omit<StatsSubject, "games"> {
  readonly tabs: readonly string[];
  readonly tab: number;
  readonly month: Date;
  readonly player: string;
  readonly hasOtherPlayers: boolean;
  /** Undefined if nobody has played. */
  readonly page?: StatsPage;
}

interface Place {
  readonly tab: number;
  readonly turns: number;
  readonly monthsAgo: number;
}

function reduce({ tab, turns, monthsAgo }: Place, key: Key): Place {
  const letter = letterOf(key);
  const months = letter === "-" ? 1 : letter === "+" || letter === "=" ? -1 : 0;
  return {
    tab: moved(tab, bundledGames.length + 1, key, "left", "right"),
    turns: letter === "p" ? turns + 1 : turns,
    monthsAgo: Math.max(0, monthsAgo + months),
  };
}

function pageOf({ games, total, days }: Statistics, name: string | undefined, month: Date, theme: Theme): StatsPage {
  const game = name === undefined ? undefined : games[name];
  const figures = figuresOf(game ?? total, theme);
  const inMonth = days.filter(({ day }) => day.slice(0, 7) === localDay(month).slice(0, 7));
  const everyGame = bundledGames.map((each) => ({
    label: gameText(each, theme).title,
    count: games[each.name]?.played ?? 0,
  }));
  return {
    figures: figures.filter(({ id }) => id !== "missed"),
    chart: game
      ? { title: theme.messages.statistics.histograms[game.histogramCounts], bins: game.histogram }
      : { title: theme.text.stats.gamesPlayed, bins: everyGame },
    missed: figures.find(({ id }) => id === "missed"),
    played: new Map(inMonth.map(({ day, daily }) => [Number(day.slice(8)), Object.keys(daily).length > 0])),
  };
}

/** The saved statistics, and which player, game and month the keys have brought into view. */
export function useStats({ games, ...loaded }: StatsSubject): Stats {
  const theme = useTheme();
  const [players] = useState(() =>
    gamesByPlayer(games).map((group) => ({
      name: printable(group.player),
      statistics: statistics(group.games, { today: localDay(loaded.today) }),
    })),
  );
  const [{ tab, turns, monthsAgo }, press] = useReducer(reduce, { tab: 0, turns: 0, monthsAgo: 0 });
  useKeys(press);
  const month = new Date(loaded.today.getFullYear(), loaded.today.getMonth() - monthsAgo);
  const shown = players[turns % players.length];
  return {
    ...loaded,
    tabs: [theme.text.stats.allGames, ...bundledGames.map((game) => gameText(game, theme).title)],
    tab,
    month,
    player: shown?.name ?? "",
    hasOtherPlayers: players.length > 1,
    page: shown && pageOf(shown.statistics, bundledGames[tab - 1]?.name, month, theme),
  };
}
