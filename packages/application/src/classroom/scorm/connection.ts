// Sending values to a learning platform until it has them.
import { type ScormApi, succeeds } from "./api.ts";

// Browsers and Node both have these, but the language's own types do not.
declare function setTimeout(work: () => void, delay: number): unknown;
declare function clearTimeout(timer: unknown): void;

const RETRY_MS = 15_000;

export type Values = Readonly<Record<string, string>>;

/** `saved` only once the platform has said so, and `failed` until it does. */
export type SaveState = "saved" | "saving" | "failed";

export class Connection {
  state: SaveState = "saved";
  readonly #api: ScormApi;
  readonly #listeners = new Set<() => void>();
  #kept: Values;
  #wanted: Values = {};
  #timer: unknown;
  #isOpen = true;

  /** `kept` has what the platform holds already. */
  constructor(api: ScormApi, kept: Values) {
    this.#api = api;
    this.#kept = kept;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /**
   * A commit holds up the page until the server answers, so it waits for the move to be drawn. With `within`, it waits
   * that many milliseconds for further moves.
   */
  send(values: Values, within = 0): void {
    this.#wanted = values;
    const isDue = this.state === "saved" || (this.state === "saving" && within === 0);
    if (isDue && this.#changes().length > 0) this.#become("saving", within);
  }

  /** Gives whether the platform now has everything. If not, it is tried again before long. */
  commit(): boolean {
    if (this.state === "saved" || !this.#isOpen) return this.state === "saved";
    const changes = this.#changes();
    if (this.state === "failed") {
      // Moodle sends only what has changed since its last try, even one that failed. Going back makes it a change again.
      for (const [element] of changes) this.#set(element, this.#kept[element] ?? "");
      succeeds(() => this.#api.LMSCommit(""));
    }
    const isSet = changes.map(([element, value]) => this.#set(element, value)).every(Boolean);
    const isKept = succeeds(() => this.#api.LMSCommit("")) && isSet;
    if (isKept) this.#kept = { ...this.#kept, ...this.#wanted };
    this.#become(isKept ? "saved" : "failed", isKept ? undefined : RETRY_MS);
    return isKept;
  }

  /** Ends the visit, after which the platform takes nothing more. `last` has values that may be lost without harm. */
  close(last: Values): void {
    if (!this.#isOpen) return;
    this.commit();
    for (const [element, value] of Object.entries(last)) this.#set(element, value);
    this.#isOpen = false;
    clearTimeout(this.#timer);
    succeeds(() => this.#api.LMSFinish(""));
  }

  #changes(): [element: string, value: string][] {
    return Object.entries(this.#wanted).filter(([element, value]) => this.#kept[element] !== value);
  }

  #set(element: string, value: string): boolean {
    // A platform must keep the score itself, but need not keep its range.
    return succeeds(() => this.#api.LMSSetValue(element, value)) || /\.(min|max)$/.test(element);
  }

  #become(state: SaveState, commitAfter?: number): void {
    this.state = state;
    clearTimeout(this.#timer);
    if (commitAfter !== undefined) this.#timer = setTimeout(() => this.commit(), commitAfter);
    for (const listener of [...this.#listeners]) listener();
  }
}
