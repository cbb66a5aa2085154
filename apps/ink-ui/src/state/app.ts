import type { Message } from "@wordgames/core";
import { DataError, type OpenedSeries, UsageError } from "@wordgames/node";
import type { Look } from "../look/look.ts";
import type { Key } from "../terminal/keys.ts";
import type { Naming, Picker } from "./menu.ts";
import { Play } from "./play.ts";
import type { Reader } from "./reader.ts";
import type { Setup } from "./setup.ts";
import type { Stats } from "./stats.ts";

export type Screen = Play | Picker | Setup | Naming | Stats | Reader;

/**
 * The screens that are open, and the way of every key to the top one. Keys are handled here and not in React, so that
 * each sees what the one before it did, however fast they come.
 */
export class App {
  readonly look: Look;
  /** For a menu to show: why a game did not open, or how the last one ended. */
  messages: readonly Message[] = [];
  /** The series that was played last, and the last that had a result: both are told of after the program ends. */
  latest: Play | undefined;
  latestWithResult: Play | undefined;
  readonly #copy: (text: string) => void;
  readonly #screens: Screen[] = [];
  readonly #listeners = new Set<() => void>();
  /** Keys that came while a game was being opened. */
  #waiting: Key[] | undefined;
  #version = 0;
  #failure: { readonly error: unknown } | undefined;

  constructor(look: Look, copy: (text: string) => void) {
    this.look = look;
    this.#copy = copy;
  }

  /** Undefined once the last screen has closed. */
  get screen(): Screen | undefined {
    return this.#screens.at(-1);
  }

  get failure(): { readonly error: unknown } | undefined {
    return this.#failure;
  }

  /** What closing the top screen leads to. */
  get exitLabel(): string {
    return this.#screens.length > 1 ? "back" : "quit";
  }

  readonly getVersion = (): number => this.#version;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  readonly changed = (): void => {
    this.#version++;
    for (const listener of [...this.#listeners]) listener();
  };

  open(screen: Screen): void {
    this.#screens.push(screen);
  }

  back(): void {
    this.#screens.pop();
    this.#refresh();
  }

  /** Closes all but the first screen. */
  home(): void {
    this.#screens.splice(1);
    this.#refresh();
  }

  play({ series, notes }: OpenedSeries): void {
    const exitLabel = this.#screens.length > 0 ? "menu" : "leave";
    this.latest = new Play({ series, notes, look: this.look, exitLabel, changed: this.changed, copy: this.#copy });
    this.open(this.latest);
  }

  /** Plays a series once it has opened. If it cannot be, the menu says why. */
  playWhenOpen(opening: Promise<OpenedSeries>): void {
    this.#waiting = [];
    opening
      .then((opened) => {
        this.play(opened);
        const keys = this.#waiting ?? [];
        this.#waiting = undefined;
        this.press(keys);
      })
      .catch((error: unknown) => {
        // The keys were meant for the game, and must not work the menu.
        this.#waiting = undefined;
        const isExpected = error instanceof UsageError || error instanceof DataError;
        if (isExpected) this.messages = error.message.split("\n").map((text) => ({ tone: "warning", text }));
        else this.#failure = { error };
        this.changed();
      });
  }

  press(keys: readonly Key[]): void {
    for (const key of keys) {
      if (this.#waiting === undefined) this.#pressOne(key);
      else this.#waiting.push(key);
      // A drawing need only show where the keys led, but speech must tell of each.
      if (this.look.spoken) this.changed();
    }
    this.changed();
  }

  /** Ends the series in play, if any, so that it can be resumed. */
  leave(): void {
    this.latest?.series.leave();
    if (this.latest?.result !== undefined) this.latestWithResult = this.latest;
    this.latest?.dispose();
  }

  #pressOne(key: Key): void {
    const { screen } = this;
    this.messages = [];
    if (screen?.kind !== "play") {
      const isClosing = key.name === "escape" || key.name === "end-of-input";
      if (isClosing || (key.name === "text" && key.text === "q" && screen?.kind !== "naming")) this.back();
      else screen?.press(key);
      return;
    }
    screen.press(key);
    if (screen.snapshot.phase !== "over") return;
    this.leave();
    this.messages = screen.snapshot.messages;
    this.#screens.pop();
    if (this.screen?.kind === "setup") this.#screens.pop();
    this.#refresh();
  }

  #refresh(): void {
    if (this.screen?.kind === "picker") this.screen.refresh();
  }
}
