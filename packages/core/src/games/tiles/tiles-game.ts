import { type Language, type LanguageOptions, languageFor, languageOfList, spells } from "../../words/language.ts";
import { MAX_TYPED_LENGTH, requireList } from "../../words/word-entry.ts";
import { EvilWords } from "../evil.ts";
import type { Game, GameJson, GameView, GuessResult, Refusal } from "../game.ts";
import { type LengthRange, requireGridWord } from "../grid-word.ts";
import { refuse, Turns } from "../turns.ts";
import { hardModeProblem, markTiles } from "./marks.ts";

/** Options for `TilesGame`. */
export interface TilesOptions extends LanguageOptions {
  /** Right letters must stay in place, and letters marked elsewhere must be used again. */
  readonly hard?: boolean;
  /** The words accepted as guesses, besides the secret. Without it, any letters are a guess. */
  readonly dictionary?: Iterable<string>;
}

export const TILES_LENGTHS: LengthRange = { min: 4, max: 8 };
export const TILES_ATTEMPTS = 6;

/** Tiles: find a word in six attempts, with each letter marked right (`G`), elsewhere (`Y`) or absent (`-`). */
export class TilesGame implements Game {
  readonly #language: Language;
  readonly #hard: boolean;
  readonly #turns: Turns;
  #secret: readonly string[];
  #dictionary: readonly string[] | undefined;
  #evil: EvilWords | undefined;

  /** Throws a RangeError unless the secret is a single word of 4 to 8 letters. */
  constructor(secret: string, options: TilesOptions = {}) {
    this.#language = languageFor(options.lang);
    this.#secret = requireGridWord(secret, TILES_LENGTHS, this.#language);
    this.#hard = options.hard ?? false;
    this.setDictionary(options.dictionary);
    this.#turns = new Turns("tiles", this.#language, () => {
      const { clues } = this.#turns;
      const display = clues.at(-1) ?? "-".repeat(this.#secret.length);
      return {
        secret: this.getSecret(),
        solved: /^G+$/.test(display),
        display,
        cells: this.#secret.map((letter, at) => (clues.some((marks) => marks[at] === "G") ? letter : null)),
        allowed: this.#evil ? null : TILES_ATTEMPTS,
        used: clues.length,
      };
    });
  }

  /** A game with no secret and no limit, which keeps as many of these words in play as it can. They have one length. */
  static evil(words: Iterable<string>, options: TilesOptions = {}): TilesGame {
    const evil = new EvilWords(words, languageFor(options.lang));
    const game = new TilesGame(evil.standIn(), options);
    game.#evil = evil;
    return game;
  }

  /** Replaces the words accepted as guesses from now on. Without a dictionary, any letters are a guess. */
  setDictionary(words: Iterable<string> | undefined): void {
    const list = words === undefined || words === null ? undefined : requireList(words);
    const { count } = languageOfList(list ?? [], this.#language);
    this.#dictionary = list?.filter((word) => word.length <= MAX_TYPED_LENGTH && count(word) === this.#secret.length);
  }

  /** Tries a word. */
  guess(input: string): GuessResult {
    const letters = this.#turns.read(input, this.#secret.length);
    if (!Array.isArray(letters)) return letters;
    const refusal = this.#checkIsWord(letters) ?? this.#checkHardMode(letters);
    if (refusal) return refusal;
    if (this.#evil) this.#dodge(this.#evil, letters);
    this.#turns.record(letters.join(""), markTiles(letters, this.#secret, this.#language));
    return { ok: true, view: this.view() };
  }

  /** Ends the game with the status `quit`, unless it is already over. */
  giveUp(): GameView {
    this.#turns.giveUp();
    return this.view();
  }

  /** The word, in lower case. In an evil game, a word that fits every clue so far. */
  getSecret(): string {
    return this.#secret.join("");
  }

  /** All that the player may know. */
  view(): GameView {
    return { ...this.#turns.view(), ...(this.#evil && { evil: true }), ...(this.#hard && { hard: true }) };
  }

  /** The game as plain JSON, for `restoreGame`. It includes the dictionary's words of the secret's length. */
  toJSON(): GameJson {
    return this.#turns.toJSON({
      ...(this.#evil ? { words: [...this.#evil.all] } : { secret: this.getSecret() }),
      ...(this.#hard && { hard: true }),
      ...(this.#dictionary && { dictionary: [...this.#dictionary] }),
    });
  }

  #checkIsWord(letters: readonly string[]): Refusal | undefined {
    const guess = letters.join("");
    if (this.#dictionary === undefined || this.#dictionary.includes(guess)) return undefined;
    const known = [...this.#dictionary, ...(this.#evil?.all ?? [this.getSecret()])];
    const language = this.#language;
    if (known.some((word) => spells(letters, language.split(language.lower(word)), language))) return undefined;
    return refuse("not-a-word", `"${guess}" is not in the dictionary.`);
  }

  #checkHardMode(letters: readonly string[]): Refusal | undefined {
    if (!this.#hard) return undefined;
    for (const [turn, earlier] of this.#turns.guesses.entries()) {
      const marks = this.#turns.clues[turn] as string;
      const problem = hardModeProblem(letters, this.#language.split(earlier), marks, this.#language);
      if (problem) return refuse("hard-mode", `Hard mode: ${problem}.`);
    }
    return undefined;
  }

  #dodge(evil: EvilWords, guess: readonly string[]): void {
    const language = this.#language;
    evil.dodge((word) => {
      const letters = language.split(word);
      const marks = markTiles(guess, letters, language);
      // A right letter shows in its true spelling, which is part of the clue.
      const right = letters.filter((_, at) => marks[at] === "G");
      const present = marks.replaceAll("-", "").length;
      return { clue: marks + right.join(""), revealed: right.length * letters.length + present };
    });
    this.#secret = language.split(evil.standIn());
  }
}
