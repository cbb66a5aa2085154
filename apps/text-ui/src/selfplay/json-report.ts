import type { PlayedGame } from "@wordgames/core/internal";
import { type Report, type Run, Totals } from "./report.ts";

const CHUNK_LENGTH = 65_536;

/** One line of JSON, written as the games come: the run, every game, and then the totals. */
export class JsonReport implements Report {
  readonly #totals = new Totals();
  #unwritten: string;

  constructor(run: Run) {
    this.#unwritten = `${JSON.stringify(run).slice(0, -1)},"games":[`;
  }

  add(game: PlayedGame): void {
    const { secret, guesses, won } = game;
    this.#unwritten += `${this.#totals.played > 0 ? "," : ""}${JSON.stringify({ secret, guesses, won })}`;
    this.#totals.add(game);
    if (this.#unwritten.length < CHUNK_LENGTH) return;
    process.stdout.write(this.#unwritten);
    this.#unwritten = "";
  }

  finish(): string[] {
    return [`${this.#unwritten}],${JSON.stringify(this.#totals).slice(1)}`];
  }
}
