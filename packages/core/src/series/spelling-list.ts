import { plural } from "../words/plural.ts";

export const MAX_SPELLING_LIST = 100;

/** One pass through a short list: how far it has got, and which words were missed. */
export class SpellingList {
  readonly size: number;
  /** The words that are still to come. */
  left: readonly string[];
  missed: readonly string[];

  constructor(size: number, left: readonly string[], missed: readonly string[] = []) {
    this.size = size;
    this.left = left;
    this.missed = missed;
  }

  tickOff(word: string): void {
    this.left = this.left.filter((other) => other !== word);
  }

  miss(word: string): void {
    this.missed = [...this.missed, word];
  }

  isAtEnd(): boolean {
    return this.left.length === 0;
  }

  progress(): string {
    return `word ${this.size - this.left.length} of ${this.size}`;
  }

  summary(): string[] {
    const found = `That was the last word. You found ${this.size - this.missed.length} of ${this.size}.`;
    return this.missed.length === 0 ? [found] : [found, `Missed: ${this.missed.join(", ")}.`];
  }

  question(): string {
    if (!this.isAtEnd()) return "Play the next word?";
    const { length } = this.missed;
    return length === 0 ? "Play the list again?" : `Try the ${plural(length, "missed word")} again?`;
  }
}
