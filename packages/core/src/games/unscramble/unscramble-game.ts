import type { GameContext } from "../../engine/definition.ts";
import type { Game, GameJson, GameView, GuessResult } from "../../engine/game.ts";
import { readWholeWord } from "../../engine/letter-moves.ts";
import { takeFromRack } from "../../engine/rack.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import { type Language, type Letters, languageOf, spells } from "../../words/language.ts";
import { isLetter, isSeparator } from "../../words/word-entry.ts";
import { isScrambleOf } from "./scramble.ts";

const ATTEMPTS = 3;
/** How a hint stands among the saved moves. No guess can look like it. */
const HINT_MOVE = "/hint";

export type UnscrambleSentences = {
  readonly letters: string;
  readonly otherLetters: string;
  otherWord(guess: string, first: string): string;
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

/** Unscramble: find the word from its letters, in three attempts. */
export class UnscrambleGame implements Game<"unscramble", Code> {
  readonly #language: Language;
  readonly #secret: Letters;
  readonly #letters: Letters;
  readonly #says: UnscrambleSentences;
  readonly #isWord: GameContext["isWord"];
  readonly #turns: Turns<"unscramble">;
  readonly #moves: string[] = [];
  #cells: (string | null)[];

  /** The secret is a checked word. Throws a RangeError unless `scramble` is its letters in another order. */
  constructor(
    secret: string,
    scramble: string,
    options: GameOptions & GameContext & { readonly says: UnscrambleSentences },
  ) {
    const language = languageOf(options);
    if (!isScrambleOf(scramble, secret, language))
      throw new RangeError("The scramble must be the secret's letters in another order.");
    this.#language = language;
    this.#secret = language.split(secret);
    this.#letters = language.split(scramble);
    this.#says = options.says;
    this.#isWord = options.isWord;
    this.#cells = this.#secret.map((letter) => (isSeparator(letter) ? letter : null));
    this.#turns = new Turns("unscramble", language, options, () => ({
      secret,
      solved: !this.#cells.includes(null),
      display: this.#display(),
      cells: this.#cells,
      allowed: ATTEMPTS,
      used: this.#turns.guesses.length,
    }));
  }

  guess(input: string): GuessResult<"unscramble", Code> {
    const language = this.#language;
    if (input === HINT_MOVE && this.#placeLetter() !== undefined) return { ok: true, view: this.view() };
    const guess = readWholeWord(input, this.#turns, this.#letters, language);
    if (typeof guess !== "string") return guess;
    const typed = language.split(guess);
    if (spells(typed, this.#secret, language)) this.#cells = [...this.#secret];
    else {
      const taken = takeFromRack(typed, this.#letters, language).map((at) => this.#letters[at]);
      if (taken.includes(undefined)) return refuse<Code>("other-letters", this.#says.otherLetters);
      // The rack's own letters have the accents that the player may have left off.
      const word = [guess, taken.join("")].find((text) => this.#isWord?.(text));
      if (word) return refuse<Code>("other-word", this.#says.otherWord(word, this.#secret.find(isLetter) as string));
    }
    this.#moves.push(guess);
    this.#turns.record(guess, this.#display());
    return { ok: true, view: this.view() };
  }

  /** Puts one more letter in place, and says which. */
  hint(): string {
    const at = this.#placeLetter();
    if (at === undefined) return this.#says.noMoreHints;
    return this.#says.placed(this.#secret[at] as string, this.#secret.slice(0, at + 1).filter(isLetter).length);
  }

  giveUp(): UnscrambleView {
    this.#turns.giveUp();
    return this.view();
  }

  view(): UnscrambleView {
    return { ...this.#turns.view(), letters: [...this.#letters] };
  }

  getSecret(): string {
    return this.#secret.join("");
  }

  toJSON(): GameJson<"unscramble"> {
    const setup = { secret: this.getSecret(), scramble: this.#letters.join("") };
    return { ...this.#turns.toJSON(setup), moves: [...this.#moves] };
  }

  /** The last letter is left to the player, so that a view never holds the whole word. */
  #placeLetter(): number | undefined {
    const at = this.#cells.indexOf(null);
    if (this.view().status !== "playing" || at === this.#cells.lastIndexOf(null)) return undefined;
    this.#cells[at] = this.#secret[at] as string;
    this.#moves.push(HINT_MOVE);
    return at;
  }

  #display(): string {
    return this.#cells.map((cell) => cell ?? "_").join("");
  }
}
