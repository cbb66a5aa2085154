import { localDay } from "../calendar/dates.ts";
import type { GameSetup, Puzzle } from "../engine/game.ts";
import { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
import { NoWordError, wordsToDeal } from "../engine/suitability.ts";
import { MAX_SPELLING_LIST } from "../lists/word-input.ts";
import { dailyId, type GameRecord } from "../records/record.ts";
import { requireRecord } from "../records/record-schema.ts";
import { baseLanguage } from "../words/language.ts";
import { freshSeed } from "../words/random.ts";
import { withoutUndefined } from "../words/without-undefined.ts";
import { asWritten } from "../words/word-entry.ts";
import { type CheckedOptions, writtenForm } from "./checked-options.ts";
import { Dealer } from "./dealer.ts";
import { DealtGame, type GameNotes, type RecordHeader } from "./dealt-game.ts";
import { RecordSaver } from "./record-saver.ts";
import { gameOfRecord, restore, serialize } from "./saved-game.ts";
import type { RoundsState, Tally } from "./series-json.ts";
import type { Message } from "./snapshot.ts";

export const info = (text: string): Message => ({ tone: "info", text });
export const warning = (text: string): Message => ({ tone: "warning", text });

export function clueMessage(clue: string, { messages }: CheckedOptions): Message {
  return { tone: "info", text: messages.series.clue(clue), kind: "clue" };
}

type GameKind = Pick<RecordHeader, "counted" | "daily" | "dailyList" | "shared"> & { readonly id?: string };

function freshId(now: Date): string {
  return `${now.getTime().toString(36)}-${freshSeed().slice(0, 10)}`;
}

/** A keeper that knows nothing of languages or of lists gives the same day's puzzle of another. */
function isGameOf({ setup, dailyList, id = "" }: Puzzle, record: GameRecord<string>): boolean {
  const isSameLanguage = baseLanguage(record.game.setup.lang) === baseLanguage(setup.lang);
  return isSameLanguage && record.dailyList === dailyList && record.id.startsWith(id);
}

/** The games of a series, one after another: it deals each, saves each move, and keeps the score. */
export class Rounds {
  readonly options: CheckedOptions;
  readonly dealer: Dealer;
  readonly saver: RecordSaver;
  /** The game being played, or the one just ended. */
  current: DealtGame | undefined;
  readonly tally: Tally;

  /** Throws a RangeError if there is no first game to deal. `onSaved` hears of each save that ends late. */
  constructor(options: CheckedOptions, onSaved: (warning?: string) => void, saved?: RoundsState) {
    this.options = options;
    this.dealer = new Dealer(options, saved?.dealer);
    this.saver = new RecordSaver(options, onSaved);
    if (options.keeper && saved) this.saver.hasFailed = saved.hasSaveFailed;
    const { player = options.player, openedAt = this.now().getTime(), number = 0, best, consoledIn } = saved ?? {};
    this.tally = { player, openedAt, number, best, consoledIn };
    if (saved?.current) {
      const dealtWith = number === 1 ? (this.#recordToResume()?.game.setup ?? options.puzzle?.setup) : undefined;
      this.current = restore(saved.current, dealtWith, this.dealer, options);
    }
    if (number === 0) this.#checkFirstGame();
  }

  get playerName(): string {
    return this.tally.player ?? DEFAULT_PLAYER_NAME;
  }

  /** Without a keeper nothing is recorded, so any moment will do. */
  now(): Date {
    const now = this.options.keeper?.now() ?? new Date(0);
    if (typeof now.getTime !== "function") throw new TypeError("A keeper's now() must return a Date.");
    return now;
  }

  /** Deals the game that the series was opened with. */
  dealFirst(): Message[] {
    const { puzzle, secret, list, listName, game, language, text, messages } = this.options;
    const record = this.#recordToResume();
    if (record) return this.#resume(record);
    if (puzzle) {
      const { daily, dailyList, id = daily && dailyId(game.name, daily, puzzle.setup.lang) } = puzzle;
      const kind = daily ? withoutUndefined({ daily, dailyList, id }) : ({ shared: true } as const);
      // A code has no list, so only its own spellings can tell which capitals the word needs.
      const written = puzzle.setup.spellings?.find((form) => language.lower(form) === puzzle.setup.secret);
      return this.#start(this.dealer.complete(puzzle.setup), { counted: true, ...kind }, { written });
    }
    const dealt = secret === undefined ? this.dealNext() : this.dealChosen(secret);
    if ("problem" in dealt) throw new NoWordError(dealt.problem);
    // Nobody need be told how many of a long list without a name, such as the bundled words, are left out.
    const isOwnList =
      secret === undefined &&
      (listName !== undefined || this.dealer.spelling || (game.wholeList && list.words.length <= MAX_SPELLING_LIST));
    const words = wordsToDeal(list, game, language);
    const suitable = isOwnList ? this.dealer.playable().length : words.length;
    if (suitable === words.length) return dealt;
    const leftOut = game.wholeList && words.length <= MAX_SPELLING_LIST ? this.dealer.leftOut() : [];
    if (leftOut.length > 0) return [...leftOut.map(warning), ...dealt];
    return [info(messages.dealing.suitable(text.title, suitable, words.length)), ...dealt];
  }

  /** A shared puzzle sets the rules for later games, and this list may have no word that fits them. */
  dealNext(): Message[] | { problem: string } {
    const deal = this.dealer.deal();
    return "problem" in deal ? deal : [...this.#tellUnplaced(deal), ...this.#start(deal.setup, { counted: true })];
  }

  /** A word that a person chose is no test of the player, so statistics leave it out. Their clue shows at once. */
  dealChosen(secret: string, clue = ""): Message[] | { problem: string } {
    const chosen = this.dealer.dealChosen(secret, clue.trim());
    if ("problem" in chosen) return chosen;
    const given = clue.trim() === "" ? {} : { clue: clue.trim(), isClueShown: true, clueAt: 0 };
    const written = asWritten(secret, chosen.setup.secret ?? "", this.options.language);
    const warnings = [
      ...this.#tellUnplaced(chosen),
      ...this.#start(chosen.setup, { counted: false }, { ...given, written }),
    ];
    const shown = this.options.game.givesClues ? undefined : this.current?.shownClue();
    return shown === undefined ? warnings : [clueMessage(shown, this.options), ...warnings];
  }

  /** Takes up any moves that another window has made in this game, and tells whether there were some. */
  catchUp(dealt: DealtGame): boolean {
    const { player, id } = dealt.notes.ticket;
    const saved = this.options.keeper?.progressOf?.(player, id);
    if (saved && !Array.isArray(saved.moves))
      throw new TypeError("progressOf must return { moves, assisted }, and at once.");
    if (!saved || !dealt.catchUp(saved)) return false;
    this.#noteEnd(dealt);
    return true;
  }

  /** Saves the game after a move. Gives any warning. */
  afterMove(dealt: DealtGame): Message[] {
    this.#noteEnd(dealt);
    return this.save(dealt);
  }

  save(dealt: DealtGame): Message[] {
    if (this.options.keeper === undefined) return [];
    const { seed, deals } = this.dealer.toJSON();
    const spelling = this.dealer.spelling?.toRecord();
    const record = { ...dealt.toRecord(this.now()), dealing: { seed, deals }, ...(spelling && { spelling }) };
    const problem = this.saver.save(record, dealt.view());
    return problem === undefined ? [] : [warning(problem)];
  }

  /** Whether the game in play is known to be saved as it stands. */
  isSaved(): boolean {
    const { keeper } = this.options;
    if (this.current === undefined || keeper === undefined || this.saver.isWaiting) return false;
    if (!keeper.progressOf) return !this.saver.hasFailed;
    const { game, notes } = this.current;
    const saved = keeper.progressOf(notes.ticket.player, notes.ticket.id);
    return saved !== undefined && saved.moves.length >= game.toJSON().moves.length;
  }

  toJSON(): RoundsState {
    const current = this.current && serialize(this.current);
    return { ...this.tally, hasSaveFailed: this.saver.hasFailed, dealer: this.dealer.toJSON(), current };
  }

  /** A game that asks for a name deals only once it has one, which is too late to find that it cannot. */
  #checkFirstGame(): void {
    const { game, secret, puzzle, resume, twoPlayers } = this.options;
    if (puzzle) {
      game.start(puzzle.setup);
      if (game.needsClues?.(puzzle.setup) && this.dealer.complete(puzzle.setup).clues?.includes("")) {
        throw new RangeError("A word of this puzzle has no clue. Give the option define, as packOptions does.");
      }
    } else if (secret !== undefined) {
      const chosen = this.dealer.dealChosen(secret);
      if ("problem" in chosen) throw new RangeError(chosen.problem);
    } else if (!resume && !twoPlayers) {
      const problem = this.dealer.problem();
      if (problem) throw new NoWordError(problem);
    }
  }

  #tellUnplaced({ unplaced = [] }: { readonly unplaced?: readonly string[] }): Message[] {
    const words = unplaced.map((word) => writtenForm(word, this.options));
    const sentence = words.length > 0 && this.options.messages.dealing.withoutPlace?.(words);
    return sentence ? [warning(sentence)] : [];
  }

  #recordToResume(): GameRecord<string> | undefined {
    const { game, puzzle, resume, keeper } = this.options;
    const played =
      puzzle?.daily && keeper?.findDaily?.(this.playerName, game.name, puzzle.daily, puzzle.setup.lang, puzzle.id);
    const record = played ? requireRecord(played, "What findDaily returns, which cannot be a promise,") : resume;
    return record?.game.game === game.name && (!played || isGameOf(puzzle, record)) ? record : undefined;
  }

  #start(setup: GameSetup, kind: GameKind, notes?: Partial<GameNotes>): Message[] {
    const { game, messages, isWord } = this.options;
    const { best = 0, number, openedAt } = this.tally;
    const player = game.names && { name: game.names.shorten(this.playerName), score: best };
    const now = number === 0 ? new Date(openedAt) : this.now();
    const id = kind.id ?? freshId(now);
    const ticket = { ...kind, player: this.playerName, id, startedAt: now.getTime(), day: localDay(now) };
    const started = game.start({ ...setup, player, messages, isWord });
    this.current = new DealtGame(started, { ticket, assisted: false, ...notes }, this.options);
    this.tally.number++;
    return this.save(this.current);
  }

  #resume(record: GameRecord<string>): Message[] {
    const { hard, messages } = this.options;
    this.current = gameOfRecord(record, this.dealer, this.options);
    this.tally.number++;
    const view = this.current.view();
    // The record has the best score of the series that it was part of.
    this.tally.best = record.game.setup.player?.score || undefined;
    this.#keepScore(view.score);
    const says = messages.series;
    if (view.status === "playing")
      return [info(says.resumed), ...(hard && !view.hard ? [warning(says.tooLateForHard)] : [])];
    return [info(record.spelling ? says.resumed : says.alreadyPlayed)];
  }

  #noteEnd(dealt: DealtGame): void {
    const view = dealt.view();
    if (view.status === "playing") return;
    if (view.status !== "won") this.dealer.spelling?.miss(dealt.game.getSecret());
    if (view.status === "lost" && this.options.text.consolation?.(view)) this.tally.consoledIn ??= this.tally.number;
    this.#keepScore(view.score);
  }

  #keepScore(score: number | undefined): void {
    if (score !== undefined) this.tally.best = Math.max(this.tally.best ?? 0, score);
  }
}
