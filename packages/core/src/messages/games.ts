import type { GameName, GameView } from "../games/game.ts";
import { plural } from "../words/plural.ts";

/** The sentences that belong to one game. */
export interface GameText {
  /** Its name, as a player reads it. */
  readonly title: string;
  /** One line for a menu. */
  readonly summary: string;
  /** The opening text: two or three short lines. */
  rules(view: GameView<string>): string[];
  /** What the help adds to the opening text. */
  readonly notes?: readonly string[];
  /** What the view's `remaining` counts, if not attempts. */
  readonly allowance?: string;
  /** Said once in a series, after a game that was lost. */
  consolation?(view: GameView<string>): string | undefined;
}

const EVIL_RULE = "This game is evil: it has chosen no word, and dodges your guesses without ever lying.";
const SOLVE_NOTE = "Trying the whole word wins if it is right. A wrong word costs one guess, and shows nothing.";

function letterRules({ syllableKeys }: GameView<string>): string {
  const syllables = syllableKeys ? " A letter shows each syllable that begins with it." : "";
  return `Guess the word one letter at a time, in either case.${syllables}`;
}

export const gameMessages: Readonly<Record<GameName | "spell", GameText>> = {
  hangman: {
    title: "Hangman",
    summary: "Guess letters before the figure is complete",
    allowance: "Wrong guesses left",
    rules: (view) => [
      letterRules(view),
      `A wrong letter adds to the figure, and you lose at ${plural(view.allowed ?? 0, "wrong guess", "wrong guesses")}.`,
      ...(view.evil ? [EVIL_RULE] : []),
    ],
    notes: [SOLVE_NOTE],
  },
  guess: {
    title: "Word Guess",
    summary: "Complete the word a letter at a time, at your own pace",
    allowance: "Guesses left",
    rules: (view) => [
      letterRules(view),
      view.allowed === null
        ? "Take as many guesses as you need."
        : `You may try ${plural(view.allowed, "letter")}, right or wrong. The figure grows as they run out.`,
    ],
    notes: [SOLVE_NOTE],
  },
  learndle: {
    title: "Learndle",
    summary: "Guess whole words, and see only the letters in place",
    rules: (view) => [
      "Type as many letters as the word has, in either case: any letters will do.",
      "You see only those in the right place. Fewer attempts score more.",
      ...(view.bank ? ["The word is in the bank, and good guesses from the bank always find it in time."] : []),
    ],
    notes: ["You have one attempt fewer than the word has letters.", "A win scores (letters - attempts used) x 10."],
    consolation: (view) => (view.bank ? undefined : "Learndle often takes luck. Fair Learndle can always be solved."),
  },
  tiles: {
    title: "Tiles",
    summary: "Six tries, with letters right, elsewhere or absent",
    rules: (view) => [
      `Type a whole word, in either case. You have ${view.allowed === null ? "unlimited attempts" : plural(view.allowed, "attempt")}.`,
      "Each letter is marked right, elsewhere in the word, or absent.",
      ...(view.hard ? ["Hard mode: keep right letters in place, and reuse those marked elsewhere."] : []),
      ...(view.evil ? [EVIL_RULE] : []),
    ],
    notes: [
      "A repeated letter is marked only as often as the word has it: right places first, then from the left.",
      'If the word is "diets", "buddy" has its first d marked elsewhere and its second absent: there is only one d.',
    ],
  },
  spell: {
    title: "Spell",
    summary: "See the clue, and type the word",
    rules: () => [
      "Type the word that the clue describes. Accents count, but capitals do not.",
      "After a miss you see where it went wrong, and have one more attempt.",
    ],
    notes: ["A word that has no clue is shown to you, hidden again, and then asked."],
  },
};
