import type { GameView } from "../engine/game.ts";
import type { RecordKeeper } from "../records/keeper.ts";
import type { GameRecord } from "../records/record.ts";
import { printable } from "../words/printable.ts";
import type { SeriesMessages } from "./messages.ts";

function isPromise(value: unknown): value is PromiseLike<unknown> {
  return typeof (value as PromiseLike<unknown> | undefined)?.then === "function";
}

/** Hands records to a keeper. Whatever the keeper does, the move has been made and the player must still see it. */
export class RecordSaver {
  readonly #keeper: RecordKeeper<string>;
  readonly #says: SeriesMessages;
  readonly #onSettled: (warning: string | undefined) => void;
  readonly #pending = new Set<Promise<void>>();
  #hasFailed: boolean;

  /** `onSettled` hears of each save that ends after `save` has returned. */
  constructor(
    keeper: RecordKeeper<string>,
    says: SeriesMessages,
    onSettled: (warning: string | undefined) => void,
    hasFailed: boolean,
  ) {
    this.#keeper = keeper;
    this.#says = says;
    this.#onSettled = onSettled;
    this.#hasFailed = hasFailed;
  }

  /** A keeper may warn only once, so its silence after a failure proves nothing. */
  get hasFailed(): boolean {
    return this.#hasFailed;
  }

  get isWaiting(): boolean {
    return this.#pending.size > 0;
  }

  /** Gives a warning, if there is one at once. */
  save(record: GameRecord<string>, view: GameView<string>): string | undefined {
    let answer: unknown;
    try {
      answer = this.#keeper.save(record, view);
    } catch (error) {
      answer = this.#describe(error);
    }
    if (!isPromise(answer)) return this.#warningIn(answer);
    const pending: Promise<void> = Promise.resolve(answer)
      // What a promise gives is no warning: a database may answer "OK".
      .then(
        () => undefined,
        (error: unknown) => this.#describe(error),
      )
      .then((late) => {
        this.#pending.delete(pending);
        this.#onSettled(this.#warningIn(late));
      });
    this.#pending.add(pending);
    return undefined;
  }

  async settled(): Promise<void> {
    while (this.isWaiting) await Promise.all(this.#pending);
  }

  #describe(error: unknown): string {
    return this.#says.notSaved(printable(error instanceof Error ? error.message : String(error)));
  }

  #warningIn(answer: unknown): string | undefined {
    if (typeof answer !== "string") return undefined;
    this.#hasFailed = true;
    return answer;
  }
}
