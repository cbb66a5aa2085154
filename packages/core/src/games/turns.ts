import { DEFAULT_LANGUAGE, type Language } from "../words/language.ts";
import { isLetter, MAX_TYPED_LENGTH } from "../words/word-entry.ts";
import type { GameJson, GameName, GameSetup, GameStatus, GameView, Refusal, RefusalCode } from "./game.ts";

export function refuse(code: RefusalCode, message: string): Refusal {
  return { ok: false, code, message };
}

export function requireAllowance(name: string, value: number): number {
  if (Number.isSafeInteger(value) && value >= 1) return value;
  throw new RangeError(
    `${name} must be a whole number, 1 or more, not ${typeof value === "number" ? value : `a ${typeof value}`}.`,
  );
}

/** What a game's own rules say of its present state. */
export interface Standing {
  readonly secret: string;
  readonly solved: boolean;
  readonly display: string;
  readonly cells: readonly (string | null)[];
  readonly allowed: number | null;
  /** How much of the allowance is gone. */
  readonly used: number;
}

/** The part of play that is the same in every game: reading a guess, keeping the moves, and telling how it ended. */
export class Turns {
  readonly guesses: string[] = [];
  readonly clues: string[] = [];
  readonly #game: GameName;
  readonly #language: Language;
  readonly #standing: () => Standing;
  #quit = false;

  constructor(game: GameName, language: Language, standing: () => Standing) {
    this.#game = game;
    this.#language = language;
    this.#standing = standing;
  }

  /** The letters of a new guess of this length, or why there is none. */
  read(input: string, length: number): string[] | Refusal {
    if (typeof input !== "string") throw new TypeError("A guess must be a string.");
    if (this.#status(this.#standing()) !== "playing") return refuse("game-over", "This game is over.");
    const language = this.#language;
    const typed = input.trim();
    const letters = typed.length > MAX_TYPED_LENGTH ? undefined : language.split(language.lower(typed));
    if (letters?.length !== length) {
      const problem =
        typed === "" ? "Nothing was typed" : `That is too ${letters && letters.length < length ? "short" : "long"}`;
      return refuse("wrong-length", `${problem}: a guess is ${length === 1 ? "one letter" : `${length} letters`}.`);
    }
    if (!letters.every(isLetter)) {
      return refuse("not-a-letter", length === 1 ? "That is not a letter." : "A guess may hold only letters.");
    }
    const keys = (word: readonly string[]): string => word.map(language.keyOf).join(" ");
    const earlier = this.guesses.find((guess) => keys(language.split(guess)) === keys(letters));
    return earlier === undefined ? letters : refuse("repeated", `You have already tried "${earlier}".`);
  }

  record(guess: string, clue: string): void {
    this.guesses.push(guess);
    this.clues.push(clue);
  }

  giveUp(): void {
    if (this.#status(this.#standing()) === "playing") this.#quit = true;
  }

  view(): GameView {
    const standing = this.#standing();
    const { secret, display, cells, allowed, used } = standing;
    const status = this.#status(standing);
    return {
      game: this.#game,
      status,
      length: cells.length,
      display,
      cells: [...cells],
      allowed,
      remaining: allowed === null ? null : allowed - used,
      guesses: [...this.guesses],
      clues: [...this.clues],
      ...(status !== "playing" && { secret }),
      ...this.#lang(),
    };
  }

  toJSON(setup: GameSetup): GameJson {
    const json = {
      version: 1,
      game: this.#game,
      setup: { ...setup, ...this.#lang() },
      moves: [...this.guesses],
    } as const;
    return this.#quit ? { ...json, quit: true } : json;
  }

  #status({ solved, allowed, used }: Standing): GameStatus {
    if (this.#quit) return "quit";
    if (solved) return "won";
    return allowed !== null && used >= allowed ? "lost" : "playing";
  }

  #lang(): { lang?: string } {
    return this.#language.tag === DEFAULT_LANGUAGE ? {} : { lang: this.#language.tag };
  }
}
