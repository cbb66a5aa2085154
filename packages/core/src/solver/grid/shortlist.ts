import type { PackedWords } from "./packed-words.ts";

/** The most that one part of a guess can score. */
const PART_SCALE = 255;

/** Picks the guesses worth scoring in full, by how well each of their letters alone would divide the words. */
export class Shortlist {
  readonly #packed: PackedWords;
  readonly #partScores: number[] = [];
  readonly #scores: Uint16Array;
  readonly #tally: Int32Array;
  readonly #sizes: Int32Array;

  constructor(packed: PackedWords) {
    this.#packed = packed;
    this.#scores = new Uint16Array(packed.parts.length / packed.length);
    this.#tally = new Int32Array(packed.length * PART_SCALE + 1);
    this.#sizes = new Int32Array(packed.won + 1);
  }

  /** The `count` most promising of `guesses`, in their own order. */
  pick(guesses: readonly number[], words: readonly number[], count: number): readonly number[] {
    if (guesses.length <= count) return guesses;
    this.#scoreParts(words);
    const { parts, length } = this.#packed;
    const [partScores, scores, tally] = [this.#partScores, this.#scores, this.#tally.fill(0)];
    for (let at = 0; at < guesses.length; at++) {
      let score = 0;
      for (let slot = (guesses[at] as number) * length, end = slot + length; slot < end; slot++) {
        score += partScores[parts[slot] as number] as number;
      }
      scores[at] = score;
      (tally[score] as number)++;
    }

    let least = tally.length - 1;
    let room = count;
    while ((tally[least] as number) < room) room -= tally[least--] as number;
    const picked: number[] = [];
    for (let at = 0; at < guesses.length; at++) {
      const score = scores[at] as number;
      if (score > least || (score === least && room-- > 0)) picked.push(guesses[at] as number);
    }
    return picked;
  }

  /** A part scores by the chance that it tells two of the words apart. */
  #scoreParts(words: readonly number[]): void {
    const { places, partKeys, partMarks, length } = this.#packed;
    const sizes = this.#sizes;
    const wordsByPlaces = new Int32Array(1 << length);
    const spreads = places.map((placesOfKey) => {
      const seen: number[] = [];
      for (const word of words) {
        const where = placesOfKey[word] as number;
        if ((wordsByPlaces[where] as number)++ === 0) seen.push(where);
      }
      const counts = seen.map((where) => wordsByPlaces[where] as number);
      for (const where of seen) wordsByPlaces[where] = 0;
      return { seen, counts };
    });

    partMarks.forEach((marks, part) => {
      const { seen, counts } = spreads[partKeys[part] as number] as (typeof spreads)[number];
      for (let at = 0; at < seen.length; at++)
        (sizes[marks[seen[at] as number] as number] as number) += counts[at] as number;
      let alike = 0;
      for (const where of seen) {
        const clue = marks[where] as number;
        alike += (sizes[clue] as number) ** 2;
        sizes[clue] = 0;
      }
      this.#partScores[part] = Math.round(PART_SCALE * (1 - alike / words.length ** 2));
    });
  }
}
