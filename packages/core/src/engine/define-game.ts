import { printable } from "../words/printable.ts";
import type { GameDefinition } from "./definition.ts";
import { FeedbackGame } from "./feedback-game.ts";
import { requireAllowance } from "./turns.ts";

/** What `defineGame` takes: a name, a title, and `feedback` or `start` or both. The rest has defaults. */
export interface GameSpec<Name extends string> extends Partial<GameDefinition<Name>> {
  /** What commands, records and JSON call it: a to z, digits and hyphens. */
  readonly name: Name;
  /** Its name, as a player reads it. */
  readonly title: string;
  /** For a game without `start`, how many guesses it allows: six by default. */
  readonly attempts?: number;
}

const USUAL_ATTEMPTS = 6;

/**
 * Makes a game that a `Series` can play, save and count. With `feedback` alone it is a game of whole words, and the
 * coach can play it. For rules of any other kind, give `start`, which makes an object that implements `Game`.
 * @example
 * const jotto = defineGame({
 *   name: "jotto",
 *   title: "Jotto",
 *   attempts: 15,
 *   feedback: (guess, secret) => String([...new Set(guess)].filter((letter) => secret.includes(letter)).length),
 * });
 * new Series({ game: jotto, words: ["crane", "moist"] }).send("slate");
 */
export function defineGame<const Name extends string>(spec: GameSpec<Name>): GameDefinition<Name> {
  const { attempts = USUAL_ATTEMPTS, ...given } = { ...spec };
  const { name, title, feedback, summary = title } = given;
  if (typeof name !== "string" || !/^[a-z][a-z0-9-]{0,39}$/.test(name)) {
    throw new RangeError(
      `A game's name is up to 40 of a to z, digits and hyphens, not "${printable(String(name), 40)}".`,
    );
  }
  if (typeof title !== "string") throw new TypeError(`The game "${name}" needs a title.`);
  for (const part of ["start", "rules", "marks"] as const) {
    if (given[part] && typeof given[part] !== "function") throw new TypeError(`A game's ${part} must be a function.`);
  }
  if (
    feedback &&
    typeof feedback !== "function" &&
    !["occurrences", "in-place", "right-or-elsewhere"].includes(feedback)
  ) {
    throw new RangeError(`Feedback is a function, "occurrences", "in-place" or "right-or-elsewhere".`);
  }
  const plays = feedback === "occurrences" ? "letters" : "words";
  const lengths = given.lengths ?? (feedback && plays === "words" ? { min: 4, max: 8 } : undefined);
  return {
    summary,
    rules: () => [summary],
    plays,
    secrets: 1,
    spends: "every-guess",
    options: given.start ? [] : ["maxGuesses"],
    takesDictionary: false,
    histogram: { counts: "guesses", from: 1, to: requireAllowance("attempts", attempts) },
    ...given,
    lengths,
    start: given.start ? checkedStart(name, given.start) : usualStart(spec, attempts),
  };
}

/** Records go by the name in the game's own view, so one of another name would be saved and replayed as that game. */
function checkedStart<Name extends string>(name: Name, start: GameDefinition<Name>["start"]): typeof start {
  return (setup) => {
    const game = start(setup);
    if (game?.view?.().game === name) return game;
    throw new TypeError(`The start of a game must return a Game whose view has the name "${name}".`);
  };
}

function usualStart<Name extends string>(
  { name, feedback, secrets = 1, options = [], marks }: GameSpec<Name>,
  attempts: number,
): GameDefinition<Name>["start"] {
  if (
    feedback === undefined ||
    feedback === "occurrences" ||
    secrets > 1 ||
    options.some((each) => each !== "maxGuesses")
  ) {
    throw new TypeError(
      `The game "${name}" needs start. Only a game of one word, with feedback on whole words and no option but maxGuesses, can do without.`,
    );
  }
  return (setup) => new FeedbackGame({ name, feedback, marks }, { ...setup, maxGuesses: setup.maxGuesses ?? attempts });
}
