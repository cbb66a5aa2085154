import type { Language, LanguageOptions, Letters } from "../words/language.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import { isLetter, isSeparator, MAX_TYPED_LENGTH } from "../words/word-entry.ts";
import type {
  GameJson,
  GameName,
  GameSetup,
  GameStatus,
  GameView,
  GuessResult,
  Refusal,
  RefusalCode,
  Remark,
} from "./game.ts";
import type { GameSections } from "./messages.ts";
import { type RefusalMessages, refusalMessages } from "./refusal-messages.ts";

/** The options that every game takes. */
export interface GameOptions extends LanguageOptions, SentenceOptions<GameSections> {}

export function refuse<Code extends string = never>(code: RefusalCode | NoInfer<Code>, message: string): Refusal<Code> {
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
  /** How much of the allowance is gone, if not one for each guess. */
  readonly used?: number;
  /** What the game adds to the usual view. */
  readonly own?: (isOver: boolean) => object | undefined;
}

/** The part of play that is the same in every game: reading a guess, keeping the moves, and telling how it ended. */
export class Turns<Name extends string = GameName> {
  readonly guesses: string[] = [];
  readonly clues: string[] = [];
  readonly says: RefusalMessages;
  readonly #game: Name;
  readonly #language: Language;
  readonly #standing: () => Standing;
  #quit = false;

  constructor(game: Name, language: Language, { messages }: SentenceOptions<GameSections>, standing: () => Standing) {
    this.#game = game;
    this.#language = language;
    this.#standing = standing;
    // Only this section is imported, so that a page with one game carries no other sentences.
    this.says = messages?.refusals ? { ...refusalMessages, ...messages.refusals } : refusalMessages;
  }

  /** The refusal of any guess at all, once the game is over. */
  checkInPlay(input: string): Refusal | undefined {
    if (typeof input !== "string") throw new TypeError("A guess must be a string.");
    return this.#status(this.#standing()) === "playing" ? undefined : refuse("game-over", this.says.gameOver);
  }

  /** The letters of a new guess of this length, or why there is none. */
  read(input: string, length: number, tooLong?: string): string[] | Refusal {
    const over = this.checkInPlay(input);
    if (over) return over;
    const language = this.#language;
    const typed = input.trim();
    const letters = typed.length > MAX_TYPED_LENGTH ? undefined : language.split(language.lower(typed));
    if (letters?.length !== length) {
      const problem = typed === "" ? "empty" : letters && letters.length < length ? "short" : "long";
      return refuse("wrong-length", (problem === "long" && tooLong) || this.says.wrongLength(problem, length));
    }
    if (!letters.every(isLetter)) {
      return refuse("not-a-letter", length === 1 ? this.says.notALetter : this.says.onlyLetters);
    }
    const earlier = this.guesses.find((guess) => this.#keysOf(language.split(guess)) === this.#keysOf(letters));
    return earlier === undefined ? letters : refuse("repeated", this.says.repeated(earlier));
  }

  /** Counts a guess. The game's own state must be up to date, since the result has the new view. */
  record(guess: string, feedback: string, remark?: Remark): GuessResult<Name> {
    this.guesses.push(guess);
    this.clues.push(feedback);
    return { ok: true, view: this.view(), ...(remark && { remark }) };
  }

  giveUp(): GameView<Name> {
    if (this.#status(this.#standing()) === "playing") this.#quit = true;
    return this.view();
  }

  view(): GameView<Name> {
    const standing = this.#standing();
    const { secret, display, cells, allowed, used = this.guesses.length, own } = standing;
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
      ...this.#language.rules,
      ...own?.(status !== "playing"),
    };
  }

  toJSON<Setup extends GameSetup>(setup: Setup): GameJson<Name> {
    return {
      version: 1,
      game: this.#game,
      setup: { ...setup, ...this.#language.rules },
      moves: [...this.guesses],
      ...(this.#quit && { quit: true }),
    };
  }

  #keysOf(letters: Letters): string {
    return letters.flatMap((letter) => (isSeparator(letter) ? [] : this.#language.keyOf(letter))).join(" ");
  }

  #status({ solved, allowed, used = this.guesses.length }: Standing): GameStatus {
    if (this.#quit) return "quit";
    if (solved) return "won";
    return allowed !== null && used >= allowed ? "lost" : "playing";
  }
}
