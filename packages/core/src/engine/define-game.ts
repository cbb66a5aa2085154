import { printable } from "../words/printable.ts";
import { sentences, type Unchecked } from "../words/sentences.ts";
import type { Dealing, GameContext, GameDefinition } from "./definition.ts";
import { isGridFeedback } from "./feedback.ts";
import { feedbackGame } from "./feedback-game.ts";
import type { Game, GameSetup, GameView } from "./game.ts";
import type { OwnSentences } from "./game-text.ts";
import { withQuizParts } from "./quiz.ts";
import type { AnyBoard, GridBoard } from "./shapes.ts";
import { requireAllowance } from "./turns.ts";

/** What `defineGame` takes: a name, a title, and `feedback` or `start` or both. The rest has defaults. */
export interface GameSpec<
  Name extends string,
  OwnSetup = unknown,
  Says extends OwnSentences = OwnSentences,
  Code extends string = never,
> extends Partial<Omit<GameDefinition<Name>, "setupFields" | "deal" | "start" | "board">> {
  /** What commands, records and JSON call it: a to z, digits and hyphens. */
  readonly name: Name;
  /** Its name, as a player reads it. */
  readonly title: string;
  /** For a game without `start`, how many guesses it allows: six by default. */
  readonly attempts?: number;
  /** Its further sentences, in English. */
  readonly sentences?: Says;
  /** A check for each setup field of its own. `start` gets what they return. */
  readonly setupFields?: { readonly [Field in keyof OwnSetup]: (value: unknown) => OwnSetup[Field] };
  /** As in `GameDefinition`, with its own fields. */
  deal?(dealing: Dealing): GameSetup & NoInfer<OwnSetup>;
  /** As in `GameDefinition`, with its own fields, and its sentences as `says`. */
  start?(setup: GameSetup & GameContext & OwnSetup & { readonly says: Says }): Game<Name, Code>;
  /** As in `GameDefinition`. */
  board?(view: GameView<string>, rows: GridBoard["rows"], says: Says): AnyBoard;
}

/** A spec as the library sees it, which knows nothing of a game's own fields, sentences and codes. */
type Spec = GameSpec<string, Unchecked>;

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
export function defineGame<
  const Name extends string,
  OwnSetup = unknown,
  Says extends OwnSentences = OwnSentences,
  Code extends string = never,
>(spec: GameSpec<Name, OwnSetup, Says, Code>): GameDefinition<Name> {
  const { attempts = USUAL_ATTEMPTS, ...given } = withQuizParts({ ...(spec as Unchecked as Spec) });
  const { name, title, feedback, summary = title } = given;
  if (typeof name !== "string" || !/^[a-z][a-z0-9-]{0,39}$/.test(name)) {
    const shown = printable(String(name), 40);
    throw new RangeError(`A game's name is up to 40 of a to z, digits and hyphens, not "${shown}".`);
  }
  if (typeof title !== "string") throw new TypeError(`The game "${name}" needs a title.`);
  for (const part of ["start", "rules", "marks", "deal", "drawable", "board", "results", "hint"] as const) {
    if (given[part] && typeof given[part] !== "function") throw new TypeError(`A game's ${part} must be a function.`);
  }
  if (feedback && typeof feedback !== "function" && feedback !== "occurrences" && !isGridFeedback(feedback)) {
    throw new RangeError(`Feedback is a function, "occurrences", "in-place" or "right-or-elsewhere".`);
  }
  if (given.lengths && !(given.lengths.min <= given.lengths.max)) {
    throw new RangeError(`The lengths of "${name}" need a min and a max, such as { min: 4, max: 8, usual: 5 }.`);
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
    start: given.start ? checkedStart(given, given.start) : usualStart(given, attempts),
  } as GameDefinition<Name>;
}

function checkedField(field: string, check: (value: unknown) => unknown, value: unknown): [string, unknown] {
  try {
    return [field, check(value)];
  } catch (cause) {
    throw new RangeError(`setup.${field}: ${(cause as Error).message}`, { cause });
  }
}

function checkedStart(
  { name, setupFields = {}, sentences: english }: Spec,
  start: NonNullable<Spec["start"]>,
): GameDefinition["start"] {
  return (setup: Unchecked) => {
    const own = Object.entries(setupFields).map(([field, check]) => checkedField(field, check, setup[field]));
    const says = english && sentences(english, { messages: setup.messages?.games?.[name]?.sentences });
    const game = start({ ...setup, ...Object.fromEntries(own), ...(says && { says }) });
    // A record names the game that its view names, so with another name it would be replayed as that game.
    if (game?.view?.().game === name) return game;
    throw new TypeError(`The start of a game must return a Game whose view has the name "${name}".`);
  };
}

function usualStart(spec: Spec, attempts: number): GameDefinition["start"] {
  const { name, feedback, secrets = 1, options = [], marks } = spec;
  const hasOtherOptions = options.some((each) => each !== "maxGuesses");
  if (feedback === undefined || feedback === "occurrences" || secrets > 1 || hasOtherOptions) {
    throw new TypeError(
      `The game "${name}" needs start. Only a game of one word, with feedback on whole words and no option but maxGuesses, can do without.`,
    );
  }
  return (setup) => feedbackGame({ name, feedback, marks }, { ...setup, maxGuesses: setup.maxGuesses ?? attempts });
}
