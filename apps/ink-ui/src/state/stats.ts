import type { GameName } from "@wordgames/core";
import {
  addDays,
  DEFAULT_PLAYER_NAME,
  deriveStatistics,
  GAMES,
  gamesByPlayer,
  localDay,
  noGamesText,
  printable,
  type Statistics,
} from "@wordgames/core/internal";
import { openStore, type StatsOptions } from "@wordgames/node";
import type { Key } from "../terminal/keys.ts";
import { moved } from "./cursor.ts";
import { Scroll } from "./scroll.ts";

export interface StatsTab {
  readonly label: string;
  readonly game?: GameName;
}

export interface PlayerStatistics {
  readonly player: string;
  readonly statistics: Statistics;
}

/** The statistics screen: which player, game and month are in view. */
export class Stats {
  readonly kind = "stats";
  readonly today: string = localDay(new Date());
  readonly tabs: readonly StatsTab[] = [
    { label: "All" },
    ...Object.values(GAMES).map(({ name, title }) => ({ label: title, game: name })),
  ];
  readonly players: readonly PlayerStatistics[];
  /** What to say when there is no player to show. */
  readonly nothing: string;
  readonly problems: readonly string[];
  tab = 0;
  /** The first day of the month in the calendar. */
  month: string = firstOfMonth(this.today);
  readonly scroll: Scroll = new Scroll();
  #player = 0;

  constructor({ all, player = DEFAULT_PLAYER_NAME }: StatsOptions) {
    const store = openStore();
    this.players = gamesByPlayer(store.summaries(all ? undefined : player)).map((group) => ({
      player: printable(group.player),
      statistics: deriveStatistics(group.games, this.today),
    }));
    this.nothing = noGamesText(all ? undefined : player);
    this.problems = store.takeProblems();
  }

  get shown(): PlayerStatistics | undefined {
    return this.players[this.#player];
  }

  press(key: Key): void {
    if (this.scroll.press(key)) return;
    const text = key.name === "text" ? key.text : "";
    this.tab = moved(this.tab, this.tabs.length, key, "left", "right");
    if (text === "p") this.#player = (this.#player + 1) % Math.max(1, this.players.length);
    if (text === "-") this.month = firstOfMonth(addDays(this.month, -1));
    const next = firstOfMonth(addDays(this.month, 31));
    if ((text === "+" || text === "=") && next <= this.today) this.month = next;
  }
}

function firstOfMonth(day: string): string {
  return `${day.slice(0, 8)}01`;
}
