/** Groups words into families by clues that are small whole numbers. It does the work of a Map, much faster. */
export class FamilyGrouper {
  /** For each clue, one more than its family's index, or 0. */
  readonly #slots: Int32Array;

  constructor(clueCount: number) {
    this.#slots = new Int32Array(clueCount);
  }

  /** `clues` has each word's clue at the word's own index in `words`. Families come in order of their first words. */
  group(words: readonly number[], clues: ArrayLike<number>): { clue: number; words: number[] }[] {
    const slots = this.#slots;
    const families: { clue: number; words: number[] }[] = [];
    for (let at = 0; at < words.length; at++) {
      const clue = clues[at] as number;
      const slot = slots[clue] as number;
      if (slot === 0) slots[clue] = families.push({ clue, words: [words[at] as number] });
      else families[slot - 1]?.words.push(words[at] as number);
    }
    for (const { clue } of families) slots[clue] = 0;
    return families;
  }
}
