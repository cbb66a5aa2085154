import { EvilWords } from "../../engine/evil.ts";
import { markTiles } from "../../engine/feedback.ts";
import type { Game, GameJson, GameView, GuessResult, Refusal } from "../../engine/game.ts";
import { isInDictionary, type LengthRange, requireGridWord } from "../../engine/grid-word.ts";
import { hardModeFault } from "../../engine/hard-mode.ts";
import { type GameOptions, refuse, requireAllowance, Turns } from "../../engine/turns.ts";
import { type Language, languageOf } from "../../words/language.ts";
import { MAX_TYPED_LENGTH, requireList } from "../../words/word-entry.ts";

/** Options for `TilesGame`. */
export interface TilesOptions extends GameOptions {
  /** How many attempts there are: six by default, and no limit in an evil game. */
  readonly maxGuesses?: number;
  /** Right letters must stay in place, and letters marked elsewhere must be used again. */
  readonly hard?: boolean;
  /** The words accepted as guesses, besides the secret. Without it, any letters are a guess. */
  readonly dictionary?: Iterable<string>;
}

export const TILES_LENGTHS: LengthRange = { min: 4, max: 8 };
const TILES_ATTEMPTS = 6;

/**
 * Tiles: find a word in six attempts, with each letter marked right (`G`), elsewhere (`Y`) or absent (`-`).
 * @example
 * const game = new TilesGame("diets", { maxGuesses: 9 });
 * game.guess("buddy");
 * game.view().display; // "--Y--"
 */
export class TilesGame implements Game {
  readonly #language: Language;
  readonly #hard: boolean;
  readonly #maxGuesses: number | undefined;
  readonly #turns: Turns;
  #secret: readonly string[];
  #dictionary: readonly string[] | undefined;
  #evil: EvilWords | undefined;

  /** Throws a RangeError unless the secret is a single word of 4 to 8 letters. */
  constructor(secret: string, options: TilesOptions = {}) {
    this.#language = languageOf(options);
    this.#secret = requireGridWord(secret, TILES_LENGTHS, this.#language);
    this.#hard = options.hard ?? false;
    this.#maxGuesses =
      options.maxGuesses === undefined ? undefined : requireAllowance("maxGuesses", options.maxGuesses);
    this.setDictionary(options.dictionary);
    this.#turns = new Turns("tiles", this.#language, options, () => {
      const { clues } = this.#turns;
      const display = clues.at(-1) ?? "-".repeat(this.#secret.length);
      return {
        secret: this.getSecret(),
        solved: /^G+$/.test(display),
        display,
        cells: this.#secret.map((letter, at) => (clues.some((marks) => marks[at] === "G") ? letter : null)),
        allowed: this.#maxGuesses ?? (this.#evil ? null : TILES_ATTEMPTS),
        own: () => ({ ...(this.#evil && { evil: true }), ...(this.#hard && { hard: true }) }),
      };
    });
  }

  /** A game with no secret and no limit, which keeps as many of these words in play as it can. They have one length. */
  static evil(words: Iterable<string>, options: TilesOptions = {}): TilesGame {
    const evil = new EvilWords(words, languageOf(options));
    const game = new TilesGame(evil.standIn(), options);
    game.#evil = evil;
    return game;
  }

  /** Replaces the words accepted as guesses from now on. Without a dictionary, any letters are a guess. */
  setDictionary(words: Iterable<string> | undefined): void {
    const list = words === undefined || words === null ? undefined : requireList(words);
    const { count } = this.#language;
    this.#dictionary = list?.filter((word) => word.length <= MAX_TYPED_LENGTH && count(word) === this.#secret.length);
  }

  /** Tries a word. */
  guess(input: string): GuessResult {
    const letters = this.#turns.read(input, this.#secret.length);
    if (!Array.isArray(letters)) return letters;
    const refusal = this.#checkIsWord(letters) ?? this.#checkHardMode(letters);
    if (refusal) return refusal;
    if (this.#evil) this.#dodge(this.#evil, letters);
    return this.#turns.record(letters.join(""), markTiles(letters, this.#secret, this.#language));
  }

  /** Ends the game with the status `quit`, unless it is already over. */
  giveUp(): GameView {
    return this.#turns.giveUp();
  }

  /** The word, in lower case. In an evil game, a word that fits all the feedback so far. */
  getSecret(): string {
    return this.#secret.join("");
  }

  /** All that the player may know. */
  view(): GameView {
    return this.#turns.view();
  }

  /** The game as plain JSON, for `restoreGame`. It includes the dictionary's words of the secret's length. */
  toJSON(): GameJson {
    return this.#turns.toJSON({
      ...(this.#evil ? { words: [...this.#evil.all] } : { secret: this.getSecret() }),
      ...(this.#hard && { hard: true }),
      ...(this.#maxGuesses !== undefined && { maxGuesses: this.#maxGuesses }),
      ...(this.#dictionary && { dictionary: [...this.#dictionary] }),
    });
  }

  #checkIsWord(letters: readonly string[]): Refusal | undefined {
    const secrets = this.#evil?.all ?? [this.getSecret()];
    if (!this.#dictionary || isInDictionary(letters, this.#dictionary, secrets, this.#language)) return undefined;
    return refuse("not-a-word", this.#turns.says.notAWord(letters.join("")));
  }

  #checkHardMode(letters: readonly string[]): Refusal | undefined {
    if (!this.#hard) return undefined;
    for (const [turn, earlier] of this.#turns.guesses.entries()) {
      const marks = this.#turns.clues[turn] as string;
      const fault = hardModeFault(letters, this.#language.split(earlier), marks, this.#language);
      if (fault === undefined) continue;
      const { mustKeep, mustUse } = this.#turns.says;
      const why = "place" in fault ? mustKeep(fault.letter, fault.place + 1) : mustUse(fault.letter, fault.again);
      return refuse("hard-mode", why);
    }
    return undefined;
  }

  #dodge(evil: EvilWords, guess: readonly string[]): void {
    const language = this.#language;
    evil.dodge((word) => {
      const letters = language.split(word);
      const marks = markTiles(guess, letters, language);
      // A right letter shows in its true spelling, which is part of the feedback.
      const right = letters.filter((_, at) => marks[at] === "G");
      const present = marks.replaceAll("-", "").length;
      return { feedback: marks + right.join(""), revealed: right.length * letters.length + present };
    });
    this.#secret = language.split(evil.standIn());
  }
}
