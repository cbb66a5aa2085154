import type { PlayedGame, SelfplayResult } from "@wordgames/core/coach";

const CHUNK_LENGTH = 65_536;

/** One line of JSON, written as the games come: the run, every game, and then the totals. */
export class JsonReport {
  #separator = "";
  #unwritten: string;

  constructor(run: object) {
    this.#unwritten = `${JSON.stringify(run).slice(0, -1)},"games":[`;
  }

  add(game: PlayedGame): void {
    const { secret, guesses, won } = game;
    this.#unwritten += `${this.#separator}${JSON.stringify({ secret, guesses, won })}`;
    this.#separator = ",";
    if (this.#unwritten.length < CHUNK_LENGTH) return;
    process.stdout.write(this.#unwritten);
    this.#unwritten = "";
  }

  finish({ games: _, ...totals }: SelfplayResult): string[] {
    return [`${this.#unwritten}],${JSON.stringify(totals).slice(1)}`];
  }
}
