import type { Game, GameName, GameView, GuessResult } from "../games/game.ts";
import { printable } from "../words/printable.ts";
import { freshSeed } from "../words/random.ts";
import { scriptOf } from "../words/scripts.ts";
import { giveHint, type Hint, reviewGame } from "./coach.ts";
import { localDay } from "./dates.ts";
import type { Settings } from "./options.ts";
import { makePuzzleCode } from "./puzzle-code.ts";
import type { GameRecord } from "./record.ts";
import { shareText } from "./share.ts";
import type { Outcome, Page } from "./snapshot.ts";
import type { SpellingList } from "./spelling-list.ts";
import { tellNotSaved, titleOf } from "./wording.ts";

/** The parts of a record that are fixed at the deal. */
export type Ticket = Pick<GameRecord, "id" | "player" | "startedAt" | "day" | "daily" | "counted">;

/** A daily puzzle has one id for each player, so that no second terminal can count it twice. */
export function dailyId(game: GameName, day: string): string {
  return `daily-${game}-${day}`;
}

export function makeTicket(game: GameName, now: Date, rest: Pick<Ticket, "player" | "daily" | "counted">): Ticket {
  const id = rest.daily ? dailyId(game, rest.daily) : `${now.getTime().toString(36)}-${freshSeed().slice(0, 10)}`;
  return { ...rest, id, startedAt: now.getTime(), day: localDay(now) };
}

/** One game of a series, with what goes with it: its record, its clue and the coach. */
export class DealtGame {
  readonly ticket: Ticket;
  assisted: boolean;
  /** The clue, once the player has asked for it. */
  shownClue: string | undefined;
  readonly #game: Game;
  readonly #settings: Settings;
  readonly #savedClue: string | undefined;

  constructor(game: Game, ticket: Ticket & Partial<Pick<GameRecord, "clue" | "assisted">>, settings: Settings) {
    const { id, player, startedAt, day, daily, counted, clue, assisted = false } = ticket;
    this.ticket = { id, player, startedAt, day, ...(daily !== undefined && { daily }), counted };
    this.assisted = assisted;
    this.#savedClue = clue;
    this.#game = game;
    this.#settings = settings;
  }

  view(): GameView {
    return this.#game.view();
  }

  guess(input: string): GuessResult {
    return this.#game.guess(input);
  }

  giveUp(): void {
    this.#game.giveUp();
  }

  getSecret(): string {
    return this.#game.getSecret();
  }

  /** An evil game has no word to describe until it is over. */
  definition(): string | undefined {
    const { evil, status } = this.view();
    if (evil && status === "playing") return undefined;
    const secret = this.getSecret();
    const clue = this.#savedClue ?? this.#settings.clues.get(secret) ?? this.#settings.define?.(secret);
    return typeof clue === "string" ? printable(clue) : undefined;
  }

  takeClue(): string | undefined {
    this.shownClue = this.definition();
    this.assisted ||= this.shownClue !== undefined;
    return this.shownClue;
  }

  /** From a list in another alphabet than a secret that a person chose, every hint would be a certain miss. */
  takeHint(): Hint | undefined {
    const [{ words }, script] = [this.#settings, scriptOf(this.getSecret())];
    if (words.length > 0 && !words.some((word) => scriptOf(word) === script)) return undefined;
    this.assisted = true;
    return giveHint(this.view(), this.#lists());
  }

  review(): Page {
    return reviewGame(this.view(), this.#lists());
  }

  share(): Outcome["share"] {
    const title = titleOf(this.#settings, this.view());
    const code = makePuzzleCode(this.#game.toJSON(), this.getSecret());
    const result = { title, view: this.view(), code, assisted: this.assisted, daily: this.ticket.daily };
    return { emoji: shareText(result, "emoji"), plain: shareText(result, "plain") };
  }

  /** Gives the keeper's warning, if it has one. */
  save(spelling: SpellingList | undefined): string | undefined {
    const { keeper, words, clueList, length } = this.#settings;
    if (keeper === undefined) return undefined;
    const clue = this.definition();
    const view = this.view();
    const record = {
      ...this.ticket,
      updatedAt: keeper.now().getTime(),
      game: this.#game.toJSON(),
      words,
      ...(clueList && { clues: clueList }),
      ...(length !== undefined && { length }),
      ...(clue !== undefined && { clue }),
      assisted: this.assisted,
      ...(spelling && view.status === "playing" && { spelling: { ...spelling } }),
    };
    try {
      const warning = keeper.save(record, view);
      return typeof warning === "string" ? warning : undefined;
    } catch (error) {
      // The move has been made, and the player must still see it.
      return tellNotSaved(error);
    }
  }

  #lists(): { words: readonly string[]; dictionary?: readonly string[] } {
    return { words: this.#settings.words, dictionary: this.#game.toJSON().setup.dictionary };
  }
}
