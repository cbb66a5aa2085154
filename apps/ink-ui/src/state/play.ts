import type { Message, Page, Round, Series, SeriesSnapshot } from "@wordgames/core";
import type { Scene } from "../layout/scene.ts";
import type { KeyHint } from "../layout/sheet.ts";
import type { Look } from "../look/look.ts";
import type { Key } from "../terminal/keys.ts";
import { type Entry, edited, isCommand, NO_ENTRY } from "./entry.ts";
import { Overlay, ShareOverlay } from "./overlay.ts";

/** In play, letters are guesses, so commands have signs. A command with no key here is typed out. */
const PLAY_SHORTCUTS: Readonly<Record<string, string>> = { "/help": "?", "/hint": "!", "/clue": "#" };
const SHORTCUTS: Readonly<Record<string, string>> = { ...PLAY_SHORTCUTS, "/review": "r", "/share": "s" };

const REVEAL_MS = 300;
const REVEAL_STEPS = 8;
/** How long a player must have stopped typing before the end screen listens to the keys that they were using. */
export const SETTLE_MS = 600;

export interface PlayOptions {
  readonly series: Series;
  /** Shown until the first move. */
  readonly notes: readonly string[];
  readonly look: Look;
  /** What Escape does, for the footer. */
  readonly exitLabel: string;
  /** Called when time, and not a key, has changed what is shown. */
  readonly changed: () => void;
  readonly copy: (text: string) => void;
}

/** Turns keys into a series' lines. It keeps what is only on the screen: the typing, an open page, the animation. */
export class Play {
  readonly kind = "play";
  readonly series: Series;
  entry: Entry = NO_ENTRY;
  overlay: Overlay | undefined;
  /** The latest game to have ended, with its result to share if the player asked for that. */
  result: { readonly title: string; readonly round: Round; readonly shared?: ShareOverlay } | undefined;
  readonly #options: PlayOptions;
  #notes: readonly Message[];
  #revealed: number | undefined;
  #revealTimer: NodeJS.Timeout | undefined;
  #settling: { readonly letters: boolean; readonly timer: NodeJS.Timeout } | undefined;

  constructor(options: PlayOptions) {
    this.#options = options;
    this.series = options.series;
    this.#notes = options.notes.map((text) => ({ tone: "warning", text }));
    this.#noteResult();
  }

  get snapshot(): SeriesSnapshot {
    return this.series.getSnapshot();
  }

  get messages(): readonly Message[] {
    return [...this.#notes, ...this.snapshot.messages];
  }

  get scene(): Scene | undefined {
    const { round, prompt } = this.snapshot;
    if (round === undefined) return undefined;
    const { entry, messages } = this;
    const keyboard = this.series.getKeyboard();
    return {
      round,
      keyboard,
      messages,
      prompt: this.#settling?.letters ? "" : prompt,
      entry,
      revealed: this.#revealed,
    };
  }

  /** The keys that work now, the most needed first. */
  get keys(): KeyHint[] {
    const { phase, actions } = this.snapshot;
    const leave = { key: "Esc", label: this.#options.exitLabel };
    if (this.entry.text !== "" && !this.entry.isRefused) {
      const label = phase === "playing" && !isCommand(this.entry) ? "guess" : "send";
      return [
        { key: "Enter", label },
        { key: "Backspace", label: "erase" },
        { key: "Esc", label: "clear" },
      ];
    }
    if (this.#settling?.letters) return [leave];
    const offered = actions.map(({ command, label }) => ({ key: SHORTCUTS[command] ?? command, label }));
    if (phase === "result") return offered;
    const single = offered.filter(({ key }) => key.length === 1);
    if (phase !== "playing") return [{ key: "Enter", label: "send" }, ...single, leave];
    return [...single.slice(0, 1), leave, ...single.slice(1), ...offered.filter(({ key }) => key.length > 1)];
  }

  press(key: Key): void {
    this.#stopReveal();
    const reply = this.overlay?.press(key);
    if (reply !== "used") this.overlay = undefined;
    if (reply === "used" || reply === "close") return;
    const isTyping = this.entry.text !== "" && !this.entry.isRefused;
    if (key.name === "escape" || key.name === "end-of-input") {
      if (isTyping) this.entry = NO_ENTRY;
      else this.series.leave();
    } else if (key.name === "tab") {
      if (this.snapshot.round !== undefined) this.overlay = new Overlay("details");
    } else if (key.name === "enter" && isTyping) this.#submit();
    else if (isTyping && isCommand(this.entry)) this.entry = edited(this.entry, key);
    else this.#pressInPhase(key);
  }

  /** Stops the timers, which would keep the program running. */
  dispose(): void {
    this.#stopReveal();
    clearTimeout(this.#settling?.timer);
    this.#settling = undefined;
  }

  #pressInPhase(key: Key): void {
    const { phase, round } = this.snapshot;
    const text = key.name === "text" ? key.text : undefined;
    const command = Object.keys(PLAY_SHORTCUTS).find((each) => PLAY_SHORTCUTS[each] === text);
    if (text === "/" && (this.entry.isRefused || this.entry.text === "")) this.entry = edited(NO_ENTRY, key);
    else if (text === "?") this.#send("/help");
    else if (phase === "result") this.#decide(key);
    else if (phase === "playing" && command !== undefined) this.#send(command);
    else if (phase !== "playing" || round?.board.shape === "grid") this.#type(key);
    else if (text?.trim()) this.#send(text, "letters");
  }

  #type(key: Key): void {
    // An empty name is the series' to refuse. An empty row is only a spare Enter.
    if (key.name === "enter" && this.snapshot.phase !== "playing") this.#submit();
    else this.entry = edited(this.entry, key);
  }

  #decide(key: Key): void {
    const { actions } = this.snapshot;
    if (key.name === "enter") {
      if (this.#settling === undefined) this.#send(actions[0]?.command ?? "");
      else this.#settling.timer.refresh();
    }
    if (key.name !== "text") return;
    const action = actions.find(({ command }) => (SHORTCUTS[command] ?? command) === key.text.toLowerCase());
    if (this.#settling?.letters) this.#settling.timer.refresh();
    else if (action !== undefined) this.#send(action.command);
    // A stray letter shows that the player is still guessing, and the next may be a y or an n.
    else if (/\p{L}/u.test(key.text)) this.#settle(true);
  }

  #submit(): void {
    const { entry } = this;
    const { phase } = this.snapshot;
    const { error } = this.#send(entry.text);
    const stays = error !== undefined && phase !== "secret" && !isCommand(entry);
    this.entry = stays ? { text: entry.text, isRefused: true } : NO_ENTRY;
  }

  #send(line: string, by: "letters" | "line" = "line"): SeriesSnapshot {
    const before = this.snapshot;
    const typed = line.trim().toLowerCase();
    const command = typed === "/share" && !this.#options.look.glyphs.blocks ? "/share plain" : typed;
    const after = this.series.send(command === typed ? line : command);
    const { page, phase, round } = after;
    if (page === undefined) this.#notes = [];
    else this.#open(page, command);
    if (phase !== "result") this.dispose();
    if (before.phase !== "playing" || round === undefined) return after;
    if (phase === "result") {
      this.entry = NO_ENTRY;
      this.#noteResult();
      this.#settle(by === "letters");
    }
    const [was, is] = [before.round?.view, round.view];
    const hasNews =
      round.board.shape === "grid" ? is.guesses.length !== was?.guesses.length : is.display !== was?.display;
    if (hasNews) this.#reveal(is.length);
    return after;
  }

  #open(page: Page, command: string): void {
    const forms = this.snapshot.round?.outcome?.share;
    if (forms === undefined || !command.startsWith("/share")) {
      this.overlay = new Overlay(command === "/help" ? "rules" : "page", page);
      return;
    }
    const shared = new ShareOverlay(page, forms, command !== "/share", this.#options.copy);
    this.overlay = shared;
    this.result &&= { ...this.result, shared };
  }

  #noteResult(): void {
    const { title, round } = this.snapshot;
    if (round?.outcome !== undefined) this.result = { title, round };
  }

  #settle(letters: boolean): void {
    clearTimeout(this.#settling?.timer);
    const timer = setTimeout(() => {
      this.#settling = undefined;
      this.#options.changed();
    }, SETTLE_MS);
    this.#settling = { letters, timer };
  }

  #reveal(length: number): void {
    if (!this.#options.look.animated) return;
    const step = Math.ceil(length / REVEAL_STEPS);
    let revealed = step;
    this.#revealed = revealed;
    this.#revealTimer = setInterval(
      () => {
        revealed += step;
        if (revealed >= length) this.#stopReveal();
        else this.#revealed = revealed;
        this.#options.changed();
      },
      (REVEAL_MS * step) / length,
    );
  }

  #stopReveal(): void {
    clearInterval(this.#revealTimer);
    this.#revealed = undefined;
  }
}
