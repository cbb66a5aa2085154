import { languageOf, reveals, spells } from "../words/language.ts";
import { requireWord } from "../words/word-entry.ts";
import type { GameDefinition } from "./definition.ts";
import { type FeedbackFunction, type GridFeedback, showFeedback } from "./feedback.ts";
import type { Game, GameSetup } from "./game.ts";
import { isInDictionary } from "./grid-word.ts";
import { secretOf } from "./replay.ts";
import { type GameOptions, refuse, requireAllowance, Turns } from "./turns.ts";

interface Rules extends Pick<GameDefinition, "name" | "marks"> {
  readonly feedback: GridFeedback | FeedbackFunction;
}

/** The game that a definition gets when it gives only its feedback: guess whole words until one is the secret. */
export function feedbackGame(
  { name, feedback, marks }: Rules,
  setup: GameSetup & GameOptions & { readonly maxGuesses: number },
): Game<string> {
  const language = languageOf(setup);
  const secret = requireWord(secretOf(setup), language);
  const word = language.split(secret);
  const allowed = requireAllowance("maxGuesses", setup.maxGuesses);
  let cells: readonly (string | null)[] = word.map(() => null);
  let dictionary = setup.dictionary;
  let solved = false;
  const turns: Turns<string> = new Turns(name, language, setup, () => {
    return { secret, solved, display: turns.clues.at(-1) ?? "", cells, allowed };
  });

  return {
    guess(input) {
      const letters = turns.read(input, word.length);
      if (!Array.isArray(letters)) return letters;
      const guess = letters.join("");
      if (dictionary && !isInDictionary(letters, dictionary, [secret], language)) {
        return refuse("not-a-word", turns.says.notAWord(guess));
      }
      const shown = showFeedback(feedback, letters, word, language);
      solved = spells(letters, word, language);
      const isFound = (letter: string, at: number): boolean =>
        typeof feedback === "function"
          ? solved || marks?.(shown, guess)[at] === "right"
          : reveals(letters[at] as string, letter, language);
      cells = word.map((letter, at) => cells[at] ?? (isFound(letter, at) ? letter : null));
      return turns.record(guess, shown);
    },
    setDictionary(words) {
      dictionary = words && [...words];
    },
    giveUp: () => turns.giveUp(),
    view: () => turns.view(),
    getSecret: () => secret,
    toJSON: () => turns.toJSON({ secret, maxGuesses: allowed, ...(dictionary && { dictionary }) }),
  };
}
