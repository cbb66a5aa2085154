import { inPlaceAttempts, matchPositions, showFeedback } from "../../engine/feedback.ts";
import type { Game, GameJson, GameView, GuessResult } from "../../engine/game.ts";
import { type LengthRange, requireGridWord } from "../../engine/grid-word.ts";
import { type GameOptions, Turns } from "../../engine/turns.ts";
import { type Language, languageOf } from "../../words/language.ts";
import { isSingleWord, requireList, requireWord } from "../../words/word-entry.ts";
import { Player } from "./player.ts";

/** Options for `Learndle`. */
export interface LearndleOptions extends GameOptions {
  /** Whose highest score a win raises. A new `Player` by default. */
  readonly player?: Player;
  /** For a fair game: words to show the player, among them the secret. */
  readonly bank?: readonly string[];
}

export const LEARNDLE_LENGTHS: LengthRange = { min: 4, max: 6 };

export function learndleScore(length: number, attemptsUsed: number): number {
  return (length - attemptsUsed) * 10;
}

/**
 * Learndle: find a word of 4 to 6 letters in one attempt fewer than its length, told only which letters are in place.
 * @example
 * const game = new Learndle("number");
 * game.guess("queues");
 * game.view().display; // "_u__e_"
 */
export class Learndle implements Game {
  readonly #language: Language;
  readonly #secret: readonly string[];
  readonly #player: Player;
  readonly #bank: readonly string[] | undefined;
  readonly #turns: Turns;
  #cells: readonly (string | null)[];

  /** Throws a RangeError unless the secret is a single word of 4 to 6 letters, and in the bank if there is one. */
  constructor(secret: string, options: LearndleOptions = {}) {
    const language = languageOf(options);
    this.#language = language;
    this.#secret = requireGridWord(secret, LEARNDLE_LENGTHS, language);
    this.#player = options.player ?? new Player();
    if (typeof this.#player.setScore !== "function")
      throw new TypeError('The player must be a Player: new Player("ann").');
    this.#bank = options.bank && requireList(options.bank).map((word) => requireWord(word, language));
    if (this.#bank?.some((word) => language.count(word) !== this.#secret.length || !isSingleWord(word))) {
      throw new RangeError("The bank must hold only single words of the secret's length.");
    }
    if (this.#bank?.includes(this.getSecret()) === false) throw new RangeError("The bank must hold the secret.");
    this.#cells = this.#secret.map(() => null);
    this.#turns = new Turns("learndle", language, options, () => ({
      secret: this.getSecret(),
      solved: this.#isSolved(),
      display: this.#turns.clues.at(-1) ?? "_".repeat(this.getWordLength()),
      cells: this.#cells,
      allowed: inPlaceAttempts(this.getWordLength()),
    }));
  }

  /** Tries a string of letters as long as the word. It need not be a real word. */
  guess(input: string): GuessResult {
    const letters = this.#turns.read(input, this.getWordLength());
    if (!Array.isArray(letters)) return letters;
    const found = matchPositions(letters, this.#secret, this.#language);
    this.#cells = this.#cells.map((cell, at) => cell ?? found[at] ?? null);
    this.#turns.record(letters.join(""), showFeedback("in-place", letters, this.#secret, this.#language));
    this.#player.setScore(Math.max(this.#player.getScore(), this.getScore()));
    return { ok: true, view: this.view() };
  }

  /** Ends the game with the status `quit` and a score of 0, unless it is already over. */
  giveUp(): GameView {
    this.#turns.giveUp();
    return this.view();
  }

  /** (length − attempts used) × 10 once the game is won, and 0 otherwise. */
  getScore(): number {
    return this.#isSolved() ? learndleScore(this.getWordLength(), this.#turns.guesses.length) : 0;
  }

  /** The player. */
  getPlayer(): Player {
    return this.#player;
  }

  /** How many letters the word has. */
  getWordLength(): number {
    return this.#secret.length;
  }

  /** The word, in lower case. */
  getSecret(): string {
    return this.#secret.join("");
  }

  /** All that the player may know. */
  view(): GameView {
    const view = this.#turns.view();
    return { ...view, ...(view.status !== "playing" && { score: this.getScore() }), ...this.#bankField() };
  }

  /** The game as plain JSON, for `restoreGame`. */
  toJSON(): GameJson {
    const player = { name: this.#player.getName(), score: this.#player.getScore() };
    return this.#turns.toJSON({ secret: this.getSecret(), player, ...this.#bankField() });
  }

  #isSolved(): boolean {
    return this.#turns.clues.at(-1) === this.getSecret();
  }

  #bankField(): { bank?: readonly string[] } {
    return this.#bank ? { bank: [...this.#bank] } : {};
  }
}
