import type { GameView } from "../engine/game.ts";
import type { GameRecord } from "../records/record.ts";
import { printable } from "../words/printable.ts";
import type { CheckedOptions } from "./checked-options.ts";

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** Hands records to a keeper. Whatever the keeper does, the move has been made and the player must still see it. */
export class RecordSaver {
  /** A keeper may warn only once, so its silence after a failure proves nothing. */
  hasFailed = false;
  readonly #options: CheckedOptions;
  readonly #onSettled: (warning?: string) => void;
  readonly #pending = new Set<Promise<void>>();

  /** `onSettled` hears of each save that ends after `save` has returned. */
  constructor(options: CheckedOptions, onSettled: (warning?: string) => void) {
    this.#options = options;
    this.#onSettled = onSettled;
  }

  get isWaiting(): boolean {
    return this.#pending.size > 0;
  }

  /** Gives a warning, if there is one at once. */
  save(record: GameRecord<string>, view: GameView<string>): string | undefined {
    try {
      const answer = this.#options.keeper?.save(record, view);
      if (isPromise(answer)) this.#waitFor(answer);
      if (typeof answer !== "string") return undefined;
      this.hasFailed = true;
      return answer;
    } catch (error) {
      return this.#failedWith(error);
    }
  }

  async settled(): Promise<void> {
    while (this.isWaiting) await Promise.all(this.#pending);
  }

  /** What a promise gives is no warning: a database may answer "OK". */
  #waitFor(saving: PromiseLike<unknown>): void {
    const settle = (warning?: string): void => {
      this.#pending.delete(pending);
      this.#onSettled(warning);
    };
    const pending = Promise.resolve(saving).then(
      () => settle(),
      (error: unknown) => settle(this.#failedWith(error)),
    );
    this.#pending.add(pending);
  }

  #failedWith(error: unknown): string {
    this.hasFailed = true;
    return this.#options.messages.series.notSaved(printable(error instanceof Error ? error.message : String(error)));
  }
}
