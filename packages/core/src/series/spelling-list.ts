import { plural } from "../words/plural.ts";

export const MAX_SPELLING_LIST = 100;

/** One pass through a short list: how far it has got, and which words were missed. */
export class SpellingList {
  readonly missed: string[] = [];
  readonly #size: number;
  #dealt = 0;

  constructor(size: number) {
    this.#size = size;
  }

  advance(): void {
    this.#dealt++;
  }

  isAtEnd(): boolean {
    return this.#dealt === this.#size;
  }

  progress(): string {
    return `word ${this.#dealt} of ${this.#size}`;
  }

  summary(): string[] {
    const found = `That was the last word. You found ${this.#size - this.missed.length} of ${this.#size}.`;
    return this.missed.length === 0 ? [found] : [found, `Missed: ${this.missed.join(", ")}.`];
  }

  question(): string {
    if (!this.isAtEnd()) return "Play the next word?";
    const { length } = this.missed;
    return length === 0 ? "Play the list again?" : `Try the ${plural(length, "missed word")} again?`;
  }
}
