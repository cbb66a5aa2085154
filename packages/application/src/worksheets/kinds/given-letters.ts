// Where words come from a bank and have no clues, two of one length may fit each other's places.

export interface Slot {
  /** The names of its squares, in order. */
  readonly squares: readonly string[];
  /** Its word's letters, as the language compares them. */
  readonly keys: readonly string[];
  /** Whether the pupil is told which word it takes, as by a clue. */
  readonly isKnown: boolean;
}

/** Real lists take a few hundred. The limit keeps a list of near-identical words from taking minutes. */
const MOST_STEPS = 20_000;

/** A square that takes another letter in some other way of filling the slots, if there is such a way. */
function doubtfulSquare(slots: readonly Slot[], answer: ReadonlyMap<string, string>, known: Iterable<string>) {
  let steps = 0;
  function search(open: readonly Slot[], words: readonly Slot[], filled: Map<string, unknown>): string | undefined {
    const wrong = (): string | undefined => [...filled].find(([square, key]) => key !== answer.get(square))?.[0];
    if (open.length === 0) return wrong();
    // A search that is cut short gives a letter away, which is better than a key that may be wrong.
    if (steps++ > MOST_STEPS) return wrong() ?? open.flatMap(({ squares }) => squares).find((at) => !filled.has(at));
    const choices = open.map((slot) => ({
      slot,
      fitting: words.filter(
        ({ keys }) =>
          keys.length === slot.keys.length && slot.squares.every((at, n) => (filled.get(at) ?? keys[n]) === keys[n]),
      ),
    }));
    const { slot, fitting } = choices.reduce((a, b) => (b.fitting.length < a.fitting.length ? b : a));
    for (const word of fitting) {
      const next = new Map([...filled, ...slot.squares.map((at, n) => [at, word.keys[n]] as const)]);
      const found = search(without(open, slot), without(words, word), next);
      if (found !== undefined) return found;
    }
    return undefined;
  }
  const open = slots.filter(({ isKnown }) => !isKnown);
  return search(open, open, new Map([...known].map((square) => [square, answer.get(square)])));
}

const without = (slots: readonly Slot[], slot: Slot): Slot[] => slots.filter((other) => other !== slot);

/** The squares whose letters must be printed, so that the key is the only way to fill the grid. */
export function givenSquares(slots: readonly Slot[]): Set<string> {
  const answer = new Map(
    slots.flatMap(({ squares, keys }) => squares.map((at, n) => [at, keys[n] as string] as const)),
  );
  const known = slots.flatMap(({ squares, isKnown }) => (isKnown ? squares : []));
  const given = new Set<string>();
  for (;;) {
    const square = doubtfulSquare(slots, answer, [...known, ...given]);
    if (square === undefined) return given;
    given.add(square);
  }
}
