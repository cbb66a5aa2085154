import type { GameContext } from "../../engine/definition.ts";
import type { Game, GameView } from "../../engine/game.ts";
import { lettersTyped, readWholeWord } from "../../engine/letter-moves.ts";
import { takeFromRack } from "../../engine/rack.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import { type Letters, languageOf, reveals, spells } from "../../words/language.ts";
import { isLetter, isSeparator } from "../../words/word-entry.ts";
import { isScrambleOf } from "./scramble.ts";

const ATTEMPTS = 3;
/** How a hint stands among the saved moves. No guess can look like it. */
const HINT_MOVE = "/hint";

export type UnscrambleSentences = {
  readonly letters: string;
  readonly otherLetters: string;
  /** `beginning` is as much of the secret as tells it from the guess. */
  otherWord(guess: string, beginning: string): string;
  placed(letter: string, place: number): string;
  readonly noMoreHints: string;
  /** Why a word does not suit the game. */
  readonly oneLetter: string;
};

export interface UnscrambleView extends GameView<"unscramble"> {
  /** The scrambled letters, with the word's spaces and hyphens in their places. */
  readonly letters: readonly string[];
}

type Code = "other-letters" | "other-word";

export interface UnscrambleGame extends Game<"unscramble", Code> {
  /** Puts one more letter in place, and says which. */
  hint(): string;
}

/**
 * Unscramble: find the word from its letters, in three attempts. The secret is a checked word. Throws a RangeError
 * unless `scramble` is its letters in another order.
 */
export function unscrambleGame(
  secret: string,
  scramble: string,
  options: GameOptions & GameContext & { readonly says: UnscrambleSentences },
): UnscrambleGame {
  const { says, isWord } = options;
  const language = languageOf(options);
  if (!isScrambleOf(scramble, secret, language))
    throw new RangeError("The scramble must be the secret's letters in another order.");
  const word = language.split(secret);
  const rack = language.split(scramble);
  const moves: string[] = [];
  let cells = word.map((letter) => (isSeparator(letter) ? letter : null));
  const display = (): string => cells.map((cell) => cell ?? "_").join("");
  const turns = new Turns("unscramble", language, options, () => {
    const own = (): object => ({ letters: [...rack] });
    return { secret, solved: !cells.includes(null), display: display(), cells, allowed: ATTEMPTS, own };
  });

  /** The last letter is left to the player, so that a view never holds the whole word. */
  function placeLetter(): number | undefined {
    const at = cells.indexOf(null);
    if (turns.view().status !== "playing" || at === cells.lastIndexOf(null)) return undefined;
    cells[at] = word[at] as string;
    moves.push(HINT_MOVE);
    return at;
  }

  /** After a hint, it is enough to type the letters that are still missing. */
  function withPlacedLetters(input: string): string {
    const typed = lettersTyped(input, rack, language);
    const isTheRest = typed.length === cells.filter((cell) => cell === null).length;
    return isTheRest ? cells.map((cell) => cell ?? typed.shift()).join("") : input;
  }

  function beginningUnlike(typed: Letters): string {
    const differsAt = word.findIndex((letter, at) => !reveals(typed[at] as string, letter, language));
    return word.slice(0, differsAt + 1).join("");
  }

  return {
    guess(input) {
      if (input === HINT_MOVE && placeLetter() !== undefined) return { ok: true, view: turns.view() };
      const guess = readWholeWord(withPlacedLetters(input), turns, rack, language);
      if (typeof guess !== "string") return guess;
      const typed = language.split(guess);
      if (spells(typed, word, language)) cells = [...word];
      else {
        const taken = takeFromRack(typed, rack, language).map((at) => rack[at]);
        if (taken.includes(undefined)) return refuse<Code>("other-letters", says.otherLetters);
        // The rack's own letters have the accents that the player may have left off.
        const other = [guess, taken.join("")].find((text) => isWord?.(text));
        if (other) return refuse<Code>("other-word", says.otherWord(other, beginningUnlike(typed)));
      }
      moves.push(guess);
      return turns.record(guess, display());
    },
    hint() {
      const at = placeLetter();
      if (at === undefined) return says.noMoreHints;
      return says.placed(word[at] as string, word.slice(0, at + 1).filter(isLetter).length);
    },
    giveUp: () => turns.giveUp(),
    view: () => turns.view(),
    getSecret: () => secret,
    toJSON: () => ({ ...turns.toJSON({ secret, scramble }), moves: [...moves] }),
  };
}
