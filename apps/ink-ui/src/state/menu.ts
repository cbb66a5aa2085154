import type { Message } from "@wordgames/core";
import { DEFAULT_PLAYER_NAME, playerProblem, printable } from "@wordgames/core/internal";
import {
  afterSeries,
  dailyEntries,
  type MenuEntry,
  type MenuOptions,
  menuEntries,
  openSeries,
  openStore,
  resumeSeries,
} from "@wordgames/node";
import type { Key } from "../terminal/keys.ts";
import type { App } from "./app.ts";
import { moved } from "./cursor.ts";
import { type Entry, edited, NO_ENTRY } from "./entry.ts";
import { Setup } from "./setup.ts";
import { Stats } from "./stats.ts";

export interface Item {
  readonly label: string;
  readonly summary: string;
  /** Whether a gap sets it off from the item before. */
  readonly startsGroup?: boolean;
  choose(): void;
}

/** A list to choose from. */
export class Picker {
  readonly kind = "picker";
  /** The first menu has none. */
  readonly title: string | undefined;
  items: readonly Item[];
  selected = 0;
  readonly #list: () => readonly Item[];

  constructor(title: string | undefined, list: () => readonly Item[]) {
    this.title = title;
    this.#list = list;
    this.items = list();
  }

  refresh(): void {
    const label = this.items[this.selected]?.label;
    this.items = this.#list();
    const stillThere = this.items.findIndex((item) => item.label === label);
    this.selected = Math.max(0, stillThere);
  }

  press(key: Key): void {
    const number = key.name === "text" && /^[1-9]$/.test(key.text) ? Number(key.text) : Infinity;
    if (number <= this.items.length) this.selected = number - 1;
    else if (key.name === "home" || key.name === "end") this.selected = key.name === "home" ? 0 : this.items.length - 1;
    else this.selected = moved(this.selected, this.items.length, key, "up", "down");
    if (key.name === "enter" || number <= this.items.length) this.items[this.selected]?.choose();
  }
}

/** Asks for the name of a new player. */
export class Naming {
  readonly kind = "naming";
  readonly prompt = "Your name";
  entry: Entry = NO_ENTRY;
  messages: readonly Message[] = [];
  readonly #accept: (name: string) => void;

  constructor(accept: (name: string) => void) {
    this.#accept = accept;
  }

  press(key: Key): void {
    this.entry = edited(this.entry, key);
    if (key.name !== "enter") return;
    const problem = playerProblem(this.entry.text);
    if (problem === undefined) {
      this.#accept(this.entry.text.trim());
      return;
    }
    this.entry = { ...this.entry, isRefused: true };
    this.messages = [{ tone: "warning", text: problem }];
  }
}

function playerPicker(app: App, title: string, become: (player: string) => void): Picker {
  const names = [...new Set([DEFAULT_PLAYER_NAME, ...openStore().players()])];
  return new Picker(title, () => [
    { label: "New player", summary: "Type a name", choose: () => app.open(new Naming(become)) },
    ...names.map((name, at) => ({
      label: printable(name),
      summary: "",
      startsGroup: at === 0,
      choose: () => become(name),
    })),
  ]);
}

export function mainMenu(app: App, given: MenuOptions): Picker {
  let options = given;
  let seen = app.latest;
  const catchUp = (): MenuOptions => {
    if (app.latest !== undefined && app.latest !== seen) options = afterSeries(options, app.latest.series);
    seen = app.latest;
    return options;
  };
  const become = (player: string): void => {
    options = { ...options, player };
    app.home();
  };
  const puzzles = (): Item[] =>
    dailyEntries(catchUp()).map((entry) => ({ ...entry, choose: () => app.playWhenOpen(openSeries(entry.request)) }));
  const choose = (entry: MenuEntry): void => {
    if (entry.kind === "game") app.open(new Setup(app, entry));
    else if (entry.kind === "resume") app.playWhenOpen(resumeSeries(options));
    else if (entry.kind === "daily") app.open(new Picker(entry.label, puzzles));
    else if (entry.kind === "stats") app.open(new Stats(options));
    else app.open(playerPicker(app, entry.label, become));
  };
  return new Picker(undefined, () =>
    menuEntries(catchUp()).map((entry, at, all) => ({
      label: entry.label,
      summary: entry.summary,
      startsGroup: entry.kind !== "game" && all[at - 1]?.kind === "game",
      choose: () => choose(entry),
    })),
  );
}
