import { shapeOf } from "../games/evil.ts";
import type { GameView } from "../games/game.ts";
import { hardModeProblem } from "../games/tiles/marks.ts";
import { type Language, languageFor, reveals } from "../words/language.ts";
import { isSeparator, isSingleWord } from "../words/word-entry.ts";
import { lettersOf } from "./alphabet.ts";
import { clueText, type Family, familiesOf, isGridGame, type Letters, type Outcome, outcomeOf } from "./outcome.ts";

/** The words that the coach reasons from, checked and in lower case. */
export interface CoachLists {
  /** The list in use, of any lengths. */
  readonly words: readonly string[];
  /** What Tiles accepts as a guess besides the secret. Without it, any letters are a guess. */
  readonly dictionary?: readonly string[];
}

/** A view without its secret, so that nothing in the solver can look. */
type BlindView = Omit<GameView, "secret">;

/** What the player could know before one move of a game. */
export class Position {
  readonly view: BlindView;
  readonly language: Language;
  /** How many moves have been made. */
  readonly turn: number;
  /** The words of the list, or of the bank, that have the secret's shape. */
  readonly list: readonly string[];
  /** Those of them that fit every clue so far. */
  readonly fitting: readonly string[];
  readonly lists: CoachLists;

  private constructor(view: BlindView, lists: CoachLists, list: readonly string[], turn = 0, fitting = list) {
    this.view = view;
    this.language = languageFor(view.lang);
    this.turn = turn;
    this.list = list;
    this.fitting = fitting;
    this.lists = lists;
  }

  /** Before the first move. */
  static opening({ secret: _, ...view }: GameView, lists: CoachLists): Position {
    const language = languageFor(view.lang);
    const shape = view.cells.map((cell) => (cell !== null && isSeparator(cell) ? cell : "_")).join("");
    const single = isSingleWord(shape);
    const list = (view.bank ?? lists.words).filter(
      (word) =>
        word.length >= view.length &&
        language.count(word) === view.length &&
        (single ? isSingleWord(word) : shapeOf(word, language) === shape),
    );
    return new Position(view, lists, [...new Set(list)]);
  }

  /** After the last move. */
  static latest(view: GameView, lists: CoachLists): Position {
    let position = Position.opening(view, lists);
    while (position.turn < view.guesses.length) position = position.next();
    return position;
  }

  /** The moves made so far. */
  get guesses(): Letters[] {
    return this.view.guesses.slice(0, this.turn).map(this.language.split);
  }

  /** The letters found so far. */
  get cells(): (string | null)[] {
    const found = this.guesses.map((_, turn) => this.#shownBy(turn));
    return this.view.cells.map((cell, at) =>
      cell && (isSeparator(cell) || found.some((shown) => shown[at])) ? cell : null,
    );
  }

  /** What is left of the allowance. */
  get left(): number {
    const { game, allowed } = this.view;
    const spent = this.guesses.filter((_, turn) => game !== "hangman" || !this.#shownBy(turn).some(Boolean));
    return (allowed ?? Infinity) - spent.length;
  }

  /** The words that a guess must be one of, in a game that asks for that. */
  get dictionary(): readonly string[] | undefined {
    return this.view.game === "tiles" ? this.lists.dictionary : undefined;
  }

  /** The position after the move that the player made from this one. */
  next(): Position {
    return new Position(this.view, this.lists, this.list, this.turn + 1, this.#fitMove(this.fitting, this.turn));
  }

  /** The clue that the player got for a move. */
  clueAt(turn: number): string {
    return clueText(this.#shownBy(turn), this.view.game === "tiles" ? this.view.clues[turn] : "");
  }

  /** How a guess would divide the words that fit. */
  families(guess: string, words: readonly string[] = this.fitting): Family<string>[] {
    const letters = this.language.split(guess);
    return familiesOf(words, (word) => this.#outcome(letters, word));
  }

  /** Those of some other words of the secret's shape that fit every clue so far. */
  narrow(words: readonly string[]): readonly string[] {
    return this.guesses.reduce((rest, _, turn) => this.#fitMove(rest, turn), words);
  }

  /** Those of some words that a game on a grid would accept now. */
  playable(words: readonly string[]): string[] {
    const { view, language } = this;
    const accepts = this.acceptor();
    return words.filter((word) => language.count(word) === view.length && isSingleWord(word) && accepts(word));
  }

  /** Tells whether a guess of the right length is new and, in hard mode, uses every clue. */
  acceptor(): (guess: string) => boolean {
    const { view, language, guesses } = this;
    const repeats = (letters: ArrayLike<string>, earlier: Letters): boolean =>
      earlier.every((letter, at) => language.keyOf(letter) === language.keyOf(letters[at] as string));
    return (guess) =>
      guesses.every(
        (earlier, turn) =>
          !repeats(lettersOf(guess, language), earlier) &&
          !(view.hard && hardModeProblem(language.split(guess), earlier, view.clues[turn] as string, language)),
      );
  }

  #fitMove(words: readonly string[], turn: number): string[] {
    const guess = this.language.split(this.view.guesses[turn] as string);
    const clue = this.clueAt(turn);
    return words.filter((word) => this.#outcome(guess, word).clue === clue);
  }

  #outcome(guess: Letters, word: string): Outcome {
    return outcomeOf(this.view.game, guess, this.language.split(word), this.language);
  }

  #shownBy(turn: number): (string | null)[] {
    const { game, guesses, cells } = this.view;
    const guess = this.language.split(guesses[turn] as string);
    return cells.map((cell, at) => {
      const tried = guess[isGridGame(game) ? at : 0] as string;
      return cell !== null && reveals(tried, cell, this.language) ? cell : null;
    });
  }
}
