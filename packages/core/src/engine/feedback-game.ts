import { type Language, type Letters, languageOf, spells } from "../words/language.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import { requireWord } from "../words/word-entry.ts";
import type { GameDefinition } from "./definition.ts";
import { type FeedbackFunction, type GridFeedback, showFeedback } from "./feedback.ts";
import type { Game, GameJson, GameSetup, GameView, GuessResult } from "./game.ts";
import { isInDictionary } from "./grid-word.ts";
import type { GameSections } from "./messages.ts";
import { secretOf } from "./replay.ts";
import { refuse, requireAllowance, Turns } from "./turns.ts";

interface Rules<Name extends string> extends Pick<GameDefinition<Name>, "name" | "marks"> {
  readonly feedback: GridFeedback | FeedbackFunction;
}

/** The game that a definition gets when it gives only its feedback: guess whole words until one is the secret. */
export class FeedbackGame<Name extends string> implements Game<Name> {
  readonly #rules: Rules<Name>;
  readonly #language: Language;
  readonly #secret: Letters;
  readonly #allowed: number;
  readonly #turns: Turns<Name>;
  #cells: readonly (string | null)[];
  #dictionary: readonly string[] | undefined;
  #solved = false;

  constructor(rules: Rules<Name>, setup: GameSetup & SentenceOptions<GameSections> & { readonly maxGuesses: number }) {
    this.#rules = rules;
    this.#language = languageOf(setup);
    this.#secret = this.#language.split(requireWord(secretOf(setup), this.#language));
    this.#allowed = requireAllowance("maxGuesses", setup.maxGuesses);
    this.#cells = this.#secret.map(() => null);
    this.#dictionary = setup.dictionary;
    this.#turns = new Turns(rules.name, this.#language, setup, () => ({
      secret: this.getSecret(),
      solved: this.#solved,
      display: this.#turns.clues.at(-1) ?? "",
      cells: this.#cells,
      allowed: this.#allowed,
      used: this.#turns.guesses.length,
    }));
  }

  guess(input: string): GuessResult<Name> {
    const [secret, language] = [this.#secret, this.#language];
    const letters = this.#turns.read(input, secret.length);
    if (!Array.isArray(letters)) return letters;
    const guess = letters.join("");
    if (this.#dictionary && !isInDictionary(letters, this.#dictionary, [this.getSecret()], language)) {
      return refuse("not-a-word", this.#turns.says.notAWord(guess));
    }
    const { feedback, marks } = this.#rules;
    const shown = showFeedback(feedback, letters, secret, language);
    this.#solved = spells(letters, secret, language);
    const isFound = (at: number): boolean =>
      typeof feedback === "function"
        ? this.#solved || marks?.(shown, guess)[at] === "right"
        : spells(letters.slice(at, at + 1), secret.slice(at, at + 1), language);
    this.#cells = this.#cells.map((cell, at) => cell ?? (isFound(at) ? (secret[at] as string) : null));
    this.#turns.record(guess, shown);
    return { ok: true, view: this.view() };
  }

  setDictionary(words: Iterable<string> | undefined): void {
    this.#dictionary = words && [...words];
  }

  giveUp(): GameView<Name> {
    this.#turns.giveUp();
    return this.view();
  }

  view(): GameView<Name> {
    return this.#turns.view();
  }

  getSecret(): string {
    return this.#secret.join("");
  }

  toJSON(): GameJson<Name> {
    const dictionary = this.#dictionary;
    return this.#turns.toJSON({
      secret: this.getSecret(),
      maxGuesses: this.#allowed,
      ...(dictionary && { dictionary }),
    });
  }
}
