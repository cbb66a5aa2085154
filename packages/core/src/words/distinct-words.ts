/**
 * Words without repeats, in the order first seen. Large lists are nearly always sorted, or nearly so, and a word that
 * sorts after all before it must be new. Only the others are hashed, which is most of what a Set would cost.
 */
export class DistinctWords {
  readonly inOrder: string[] = [];
  readonly #rising: string[] = [];
  readonly #others = new Set<string>();
  #greatest = "";

  add(word: string): void {
    if (word > this.#greatest) {
      this.#greatest = word;
      this.#rising.push(word);
    } else if (this.#isRising(word) || this.#others.has(word)) return;
    else this.#others.add(word);
    this.inOrder.push(word);
  }

  #isRising(word: string): boolean {
    let low = 0;
    let high = this.#rising.length - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#rising[middle] as string) < word) low = middle + 1;
      else high = middle;
    }
    return this.#rising[low] === word;
  }
}
