import type { Game, GameJson, GameView, GuessResult } from "../../engine/game.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import { type Language, type Letters, languageOf } from "../../words/language.ts";
import { checkWord, isSeparator, MAX_WORD_LETTERS, requireWord } from "../../words/word-entry.ts";
import { findSlips } from "./slips.ts";

const ATTEMPTS = 2;

/** Spell: type the word in two attempts. Accents count, and case does not. */
export class SpellGame implements Game<"spell"> {
  readonly #language: Language;
  readonly #secret: Letters;
  readonly #turns: Turns<"spell">;

  constructor(secret: string, options: GameOptions = {}) {
    this.#language = languageOf(options);
    this.#secret = this.#language.split(requireWord(secret, this.#language));
    this.#turns = new Turns("spell", this.#language, options, () => {
      const display = this.#turns.clues.at(-1) ?? "";
      const solved = /^=+$/.test(display);
      const cells = this.#secret.map((letter) => (solved || isSeparator(letter) ? letter : null));
      return { secret: this.getSecret(), solved, display, cells, allowed: ATTEMPTS, used: this.#turns.guesses.length };
    });
  }

  guess(input: string): GuessResult<"spell"> {
    const turns = this.#turns;
    const over = turns.checkInPlay(input);
    if (over) return over;
    const typed = input.trim();
    const check = checkWord(typed, this.#language);
    if (typed === "" || (!check.ok && typed.length > MAX_WORD_LETTERS)) {
      return refuse("wrong-length", turns.says.notASpelling(typed === "" ? "empty" : "long"));
    }
    if (!check.ok) return refuse("not-a-letter", turns.says.onlyLetters);
    const guess = this.#withLigatures(check.word);
    if (turns.guesses.includes(guess)) return refuse("repeated", turns.says.repeated(guess));
    turns.record(guess, findSlips(this.#language.split(guess), this.#secret));
    return { ok: true, view: this.view() };
  }

  giveUp(): GameView<"spell"> {
    this.#turns.giveUp();
    return this.view();
  }

  view(): GameView<"spell"> {
    return this.#turns.view();
  }

  getSecret(): string {
    return this.#secret.join("");
  }

  toJSON(): GameJson<"spell"> {
    return this.#turns.toJSON({ secret: this.getSecret() });
  }

  /** A letter that the language's keyboard lacks may be spelled out, as `oe` for `œ`, in a word that is otherwise right. */
  #withLigatures(guess: string): string {
    const spelledOut = this.#secret.map((letter) => {
      const standIns = this.#language.keysFor(letter).slice(1).join("");
      return letter === "ß" ? standIns.repeat(2) || letter : standIns || letter;
    });
    return guess === spelledOut.join("") ? this.getSecret() : guess;
  }
}
