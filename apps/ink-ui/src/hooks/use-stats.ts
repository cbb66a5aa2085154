import type { GameName } from "@wordgames/core";
import { openStore, type StatsOptions } from "@wordgames/node";
import { useReducer, useState } from "react";
import type { DaysPlayed } from "../components/calendar.tsx";
import { moved } from "../input/cursor.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import {
  DEFAULT_PLAYER_NAME,
  deriveStatistics,
  GAMES,
  gamesByPlayer,
  histogramTitle,
  localDay,
  MISSED_WORDS_LABEL,
  missedWordsText,
  noGamesText,
  printable,
  type Statistics,
  statisticsFigures,
} from "../library.ts";
import type { AppText } from "../text.ts";
import { useTheme } from "./use-theme.ts";

/** One player's statistics, for one game or all, and one month. */
export interface StatsPage {
  readonly figures: readonly { readonly label: string; readonly value: string }[];
  readonly chart: {
    readonly title: string;
    readonly bins: readonly { readonly label: string; readonly count: number }[];
  };
  readonly missed?: { readonly label: string; readonly words: string };
  readonly played: DaysPlayed;
}

export interface Stats {
  readonly tabs: readonly string[];
  readonly tab: number;
  readonly today: Date;
  readonly month: Date;
  readonly player: string;
  readonly hasOtherPlayers: boolean;
  /** Undefined if nobody has played, which `nothing` says. */
  readonly page?: StatsPage;
  readonly nothing: string;
  readonly problems: readonly string[];
}

interface Place {
  readonly tab: number;
  readonly turns: number;
  readonly monthsAgo: number;
}

const games = Object.values(GAMES);

function reduce({ tab, turns, monthsAgo }: Place, key: Key): Place {
  const letter = letterOf(key);
  const months = letter === "-" ? 1 : letter === "+" || letter === "=" ? -1 : 0;
  return {
    tab: moved(tab, games.length + 1, key, "left", "right"),
    turns: letter === "p" ? turns + 1 : turns,
    monthsAgo: Math.max(0, monthsAgo + months),
  };
}

function load({ all, player = DEFAULT_PLAYER_NAME }: StatsOptions) {
  const [store, today] = [openStore(), new Date()];
  const players = gamesByPlayer(store.summaries(all ? undefined : player)).map((group) => ({
    name: printable(group.player),
    statistics: deriveStatistics(group.games, localDay(today)),
  }));
  return { today, players, nothing: noGamesText(all ? undefined : player), problems: store.takeProblems() };
}

function pageOf(statistics: Statistics, game: GameName | undefined, month: Date, text: AppText): StatsPage {
  const tally = game === undefined ? statistics.total : statistics.games[game];
  const days = statistics.days.filter(({ day }) => day.slice(0, 7) === localDay(month).slice(0, 7));
  const everyGame = games.map(({ name, title }) => ({ label: title, count: statistics.games[name].played }));
  return {
    figures: statisticsFigures(tally),
    chart: game
      ? { title: histogramTitle(game), bins: statistics.games[game].histogram }
      : { title: text.stats.gamesPlayed, bins: everyGame },
    missed: tally.missed.length > 0 ? { label: MISSED_WORDS_LABEL, words: missedWordsText(tally.missed) } : undefined,
    played: new Map(days.map(({ day, daily }) => [Number(day.slice(8)), Object.keys(daily).length > 0])),
  };
}

/** The saved statistics, and which player, game and month the keys have brought into view. */
export function useStats(options: StatsOptions): Stats {
  const { text } = useTheme();
  const [{ players, ...loaded }] = useState(() => load(options));
  const [{ tab, turns, monthsAgo }, press] = useReducer(reduce, { tab: 0, turns: 0, monthsAgo: 0 });
  useKeys(press);
  const month = new Date(loaded.today.getFullYear(), loaded.today.getMonth() - monthsAgo);
  const shown = players[turns % players.length];
  return {
    ...loaded,
    tabs: [text.stats.allGames, ...games.map(({ title }) => title)],
    tab,
    month,
    player: shown?.name ?? "",
    hasOtherPlayers: players.length > 1,
    page: shown && pageOf(shown.statistics, games[tab - 1]?.name, month, text),
  };
}
