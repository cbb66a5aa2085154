/**
 * A search is bounded by a count of steps and not by the clock, so that it gives the same advice on every machine.
 * One step is the solver's cheapest work: adding one letter's marks to one word's feedback, which takes about a
 * nanosecond. The weights say how many such steps other work is worth. They need only be roughly right, since they
 * decide when a search stops and never whether its result is true; but changing one changes some advice.
 */
export const STEPS = {
  /** Making the arrays and objects of any one split or tally, however few its words. */
  perCall: 100,
  /** Putting a word into its family on a grid: its feedback, and a place in a new array. */
  perGridWord: 40,
  /** The same, or one of hard mode's checks, by the games' own rules on strings, where the packed form would be wrong. */
  perUnpackedWord: 800,
  /** Looking through the different letters of a word, in a game of letters. */
  perLetterWord: 10,
  /** Scoring a guess takes a step a letter for each word, and these two more: to count its family and to price it. */
  perScoredWord: 2,
  /** The fixed cost of scoring a guess, counted as this many extra words. */
  wordsPerScore: 4,
  /** Improving a guess passes over every word about this many times for each place. */
  perImprovedPlace: 20,
  /** Each of those passes also clears a table of keys, counted as this many extra words. */
  wordsPerImprovement: 20,
} as const;
