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
    const played = this.size - this.left.length;
    const place = this.isAtEnd() ? "That was the last word." : `You stopped after ${this.progress()}.`;
    const found = `${place} You found ${played - this.missed.length} of ${played}.`;
    return this.missed.length === 0 ? [found] : [found, `Missed: ${this.missed.join(", ")}.`];
  }

  question(): string {
    if (!this.isAtEnd()) return "Play the next word?";
    const { length } = this.missed;
    return length === 0 ? "Play the list again?" : `Try the ${plural(length, "missed word")} again?`;
  }
}
