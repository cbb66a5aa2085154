import type { CoachOptions } from "../coach/knowledge.ts";
import { type Review, review } from "../coach/review.ts";
import { suggest } from "../coach/suggest.ts";
import { drawBoard } from "../engine/board.ts";
import type { Game, GameView } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import type { AnyBoard } from "../engine/shapes.ts";
import { resultOf, wordOutcomes } from "../records/game-result.ts";
import type { SavedProgress } from "../records/keeper.ts";
import type { GameRecord, GameResult } from "../records/record.ts";
import { blankInSentence, blankWord } from "../words/blank-word.ts";
import { printable } from "../words/printable.ts";
import { scriptOf } from "../words/scripts.ts";
import { type CheckedOptions, clueOf, otherSpellingsOf, writtenForm } from "./checked-options.ts";

/** The parts of a record that are fixed at the deal. */
export type RecordHeader = Pick<
  GameRecord,
  "id" | "player" | "startedAt" | "day" | "daily" | "dailyList" | "counted" | "shared"
>;

/** What goes with a game in a series, besides its setup and its moves. A saved series holds these fields by name. */
export interface GameNotes {
  readonly ticket: RecordHeader;
  assisted: boolean;
  /** A clue that came with this game, and not with the list. */
  readonly clue?: string;
  /** The secret with the capitals that it came with. */
  readonly written?: string;
  isClueShown?: boolean;
  /** How many guesses had been made by then. */
  clueAt?: number;
  /** In a quiz, whether the player has finished looking at a word that has no clue. */
  isReady?: boolean;
  /** How many moves had been made when the coach last nudged. */
  nudgedAt?: number;
}

/** One game of a series, with what goes with it: its clue, the coach and its record. */
export class DealtGame {
  game: Game<string>;
  readonly notes: GameNotes;
  readonly #options: CheckedOptions;

  constructor(game: Game<string>, notes: GameNotes, options: CheckedOptions) {
    this.game = game;
    this.notes = notes;
    this.#options = options;
  }

  view(): GameView<string> {
    return this.game.view();
  }

  board(): AnyBoard {
    return drawBoard(this.view(), this.#options.game, this.#options.messages);
  }

  /** Whether the player took a hint or a clue, or the game says that they had help with a word. */
  isAssisted(): boolean {
    const view = this.view();
    const words = view.status === "playing" ? undefined : wordOutcomes(view, this.#options.game);
    return this.notes.assisted || words?.some(({ assisted }) => assisted) === true;
  }

  /** The word's clue or definition, whole. An evil game has no word to describe until it is over. */
  definition(): string | undefined {
    const { evil, status } = this.view();
    if (evil && status === "playing") return undefined;
    const { clue } = this.notes;
    return clue === undefined ? clueOf(this.game.getSecret(), this.#options) : printable(clue);
  }

  /** The secret as its list wrote it. */
  written(): string {
    return printable(this.notes.written ?? writtenForm(this.game.getSecret(), this.#options));
  }

  /** In a quiz, a word that has no clue, until the player has looked at it. */
  preview(): string | undefined {
    const { status } = this.view();
    const isNew = status === "playing" && !this.notes.isReady && this.isQuiz() && this.game.toJSON().moves.length === 0;
    return isNew && this.definition() === undefined && !this.isOnlyHeard() ? this.written() : undefined;
  }

  /** Whether the word is asked for by a question, and typed. */
  isQuiz(): boolean {
    return this.board().shape === "quiz";
  }

  /** Whether this is a dictation in play, with a voice to say it. */
  isOnlyHeard(): boolean {
    const { dictation, status } = this.view();
    return dictation === true && status === "playing" && (this.#options.canSpeak?.() ?? true);
  }

  /** The word's example sentence, whole. A teacher may have left a gap in it where the word goes. */
  sentence(): string | undefined {
    const sentence = this.#options.list.sentences.get(this.game.getSecret());
    return sentence && printable(sentence).replace(/_{2,}/g, () => this.written());
  }

  /** The sentence as the player sees it. In a list with no other clues it is the clue too, and is shown only as that. */
  shownSentence(): string | undefined {
    const [secret, { clues, sentences }] = [this.game.getSecret(), this.#options.list];
    return sentences.get(secret) === clues.get(secret) ? undefined : this.#shown(this.sentence());
  }

  /** A clue or a sentence as the player may see it now: during play, without the word in any of its spellings. */
  #shown(text: string | undefined): string | undefined {
    if (text === undefined || this.view().status !== "playing") return text;
    if (this.isOnlyHeard()) return undefined;
    const { language } = this.#options;
    const secret = this.game.getSecret();
    const spellings = [secret, ...otherSpellingsOf(secret, this.#options).map(language.lower)];
    if (text === this.sentence()) return blankInSentence(text, spellings, language);
    return spellings.reduce((rest, word) => blankWord(rest, word, language), text);
  }

  /** The clue as the player sees it, once it has been shown. A grid has its clues on its board, even for one word. */
  shownClue(): string | undefined {
    if (this.#options.game.wholeList) return undefined;
    return this.#shown(this.notes.isClueShown || this.#options.game.givesClues ? this.definition() : undefined);
  }

  takeClue(): string | undefined {
    if (this.definition() !== undefined && !this.#options.game.givesClues) {
      if (!this.notes.isClueShown) this.notes.clueAt = this.view().guesses.length;
      this.notes.isClueShown = true;
      this.notes.assisted = true;
    }
    return this.shownClue();
  }

  takeHint(): { guess?: string; text: string } | undefined {
    const { game, list, messages } = this.#options;
    if (game.hint) {
      this.notes.assisted = true;
      return { text: printable(game.hint(this.game)) };
    }
    // A person may choose a secret in another alphabet than the list's, and then the coach's hints would all miss.
    const script = scriptOf(this.game.getSecret());
    if (list.words.length > 0 && !list.words.some((word) => scriptOf(word) === script)) return undefined;
    const view = this.view();
    const { guess, nudge, reason } = suggest(view, this.#coachOptions());
    const isFirst = this.notes.nudgedAt !== view.guesses.length;
    this.notes.assisted = true;
    this.notes.nudgedAt = view.guesses.length;
    return { guess, text: isFirst ? `${nudge} ${messages.hints.askAgain}` : reason };
  }

  review(): Review {
    const options = this.#coachOptions();
    const { dictionary, onProgress } = this.#options;
    const { clueAt } = this.notes;
    return review(this.view(), { ...options, dictionary: options.dictionary ?? dictionary, clueAt, onProgress });
  }

  /** Takes up what another window has saved of this game. Tells whether that changed the board. */
  catchUp(saved: SavedProgress): boolean {
    if (saved.assisted) this.notes.assisted = true;
    const own = this.game.toJSON();
    // A saved game that is only behind this one is one whose later saves failed.
    if (!saved.quit && saved.moves.every((move, turn) => move === own.moves[turn])) return false;
    try {
      this.game = replay(this.#options.game, { ...saved, setup: own.setup }, this.#options);
      return true;
    } catch {
      // Two windows dealt the day's puzzle at one moment, under different rules. The first to finish it is counted.
      return false;
    }
  }

  /** How the game ended. Practice needs the clue and the capitals of each of several words, so they are added here. */
  result(): GameResult | undefined {
    const options = this.#options;
    const result = resultOf(this.game, options.game);
    const words = result?.words?.map((each) => ({
      ...each,
      clue: clueOf(each.word, options),
      written: writtenForm(each.word, options),
    }));
    return words && result ? { ...result, words } : result;
  }

  toRecord(now: Date): GameRecord<string> {
    const { list, listName, length, anyLength } = this.#options;
    const [clue, written, result] = [this.definition(), this.written(), this.result()];
    const [sentence, otherSpellings] = [this.sentence(), list.spellings.get(this.game.getSecret())];
    return {
      ...this.notes.ticket,
      updatedAt: now.getTime(),
      game: this.game.toJSON(),
      ...list.recorded,
      ...(listName !== undefined && { list: listName }),
      ...(written !== this.game.getSecret() && { written }),
      ...(length !== undefined && { length }),
      ...(anyLength && { anyLength }),
      ...(clue !== undefined && { clue }),
      ...(sentence !== undefined && { sentence }),
      ...(otherSpellings && { otherSpellings }),
      ...(this.notes.isClueShown && { clueShown: true }),
      ...(this.notes.clueAt !== undefined && { clueAt: this.notes.clueAt }),
      ...(this.notes.isReady && { previewHidden: true }),
      assisted: this.isAssisted(),
      ...(result && { result }),
    };
  }

  #coachOptions(): CoachOptions {
    const { game, list, excluded, messages } = this.#options;
    const { dictionary } = this.game.toJSON().setup;
    return { words: { ...list, skipped: [], notes: [] }, dictionary, excluded, games: [game], messages };
  }
}
