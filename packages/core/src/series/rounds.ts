import type { GameSetup } from "../engine/game.ts";
import { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
import { NoWordError } from "../engine/suitability.ts";
import type { GameRecord } from "../records/record.ts";
import { requireRecord } from "../records/record-schema.ts";
import { type DailyRecap, dailyRecap } from "../statistics/daily-recap.ts";
import { baseLanguage } from "../words/language.ts";
import { asWritten } from "../words/word-entry.ts";
import { type CheckedOptions, writtenForm } from "./checked-options.ts";
import { Dealer } from "./dealer.ts";
import { DealtGame, type GameNotes, makeTicket, type Ticket } from "./dealt-game.ts";
import { RecordSaver } from "./record-saver.ts";
import { describeRound } from "./round.ts";
import { bringBack, gameOfRecord, putAway } from "./saved-game.ts";
import type { RoundsState } from "./series-json.ts";
import type { Message, Round } from "./snapshot.ts";

export const info = (text: string): Message => ({ tone: "info", text });
export const warning = (text: string): Message => ({ tone: "warning", text });

/** The games of a series, one after another: it deals each, saves each move, and keeps the score. */
export class Rounds {
  readonly #options: CheckedOptions;
  readonly #dealer: Dealer;
  readonly #saver: RecordSaver | undefined;
  readonly #openedAt: number;
  #current: DealtGame | undefined;
  #player: string | undefined;
  #number: number;
  #best: number | undefined;
  #consoledIn: number | undefined;

  /** Throws a RangeError if there is no first game to deal. `onSaved` hears of each save that ends late. */
  constructor(options: CheckedOptions, onSaved: (warning: string | undefined) => void, saved?: RoundsState) {
    const { keeper, messages } = options;
    this.#options = options;
    this.#dealer = new Dealer(options, saved?.dealer);
    this.#saver = keeper && new RecordSaver(keeper, messages.series, onSaved, saved?.hasSaveFailed ?? false);
    this.#openedAt = saved?.openedAt ?? this.#now().getTime();
    this.#player = saved?.player ?? options.player;
    this.#number = saved?.number ?? 0;
    this.#best = saved?.best;
    this.#consoledIn = saved?.consoledIn;
    if (saved?.current) {
      const dealtWith = this.#number === 1 ? (this.#recordToResume()?.game.setup ?? options.puzzle?.setup) : undefined;
      this.#current = bringBack(saved.current, dealtWith, this.#dealer, options);
    }
    if (this.#number === 0) this.#checkFirstGame();
  }

  /** The game being played, or the one just ended. */
  get current(): DealtGame | undefined {
    return this.#current;
  }

  /** Undefined until the player gives a name. */
  get player(): string | undefined {
    return this.#player;
  }

  setPlayer(name: string): void {
    this.#player = name;
  }

  /** Deals the game that the series was opened with. */
  dealFirst(): Message[] {
    const { puzzle, secret, words, listName, text, messages } = this.#options;
    const record = this.#recordToResume();
    if (record) return this.#resume(record);
    if (puzzle) {
      const kind = puzzle.daily ? { daily: puzzle.daily } : ({ shared: true } as const);
      return this.#start(this.#dealer.complete(puzzle.setup), { counted: true, ...kind });
    }
    const dealt = secret === undefined ? this.dealNext() : this.dealChosen(secret);
    if ("problem" in dealt) throw new RangeError(dealt.problem);
    // Nobody need be told how many of a long list without a name, such as the bundled words, are left out.
    const isOwnList = secret === undefined && (listName !== undefined || this.#dealer.spelling);
    const suitable = isOwnList ? this.#dealer.countSuitable() : words.length;
    return suitable < words.length
      ? [info(messages.dealing.suitable(text.title, suitable, words.length)), ...dealt]
      : dealt;
  }

  /** A shared puzzle sets the rules for later games, and this list may have no word that fits them. */
  dealNext(): Message[] | { problem: string } {
    const deal = this.#dealer.deal();
    return "problem" in deal ? deal : this.#start(deal.setup, { counted: true });
  }

  /** A word that a person chose is no test of the player, so statistics leave it out. Their clue shows at once. */
  dealChosen(secret: string, clue = ""): Message[] | { problem: string } {
    const chosen = this.#dealer.dealChosen(secret);
    if ("problem" in chosen) return chosen;
    const given = clue.trim() === "" ? {} : { clue: clue.trim(), isClueShown: true };
    const written = asWritten(secret, chosen.setup.secret ?? "", this.#options.language);
    const warnings = this.#start(chosen.setup, { counted: false }, { ...given, written });
    const shown = this.#options.game.givesClues ? undefined : this.#current?.shownClue();
    return shown === undefined
      ? warnings
      : [{ ...info(this.#options.messages.series.clue(shown)), kind: "clue" }, ...warnings];
  }

  clearGame(): void {
    this.#current = undefined;
  }

  /** Takes up any moves that another window has made in this game, and tells whether there were some. */
  catchUp(dealt: DealtGame): boolean {
    const { player, id } = dealt.notes.ticket;
    const saved = this.#options.keeper?.progressOf?.(player, id);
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
    if (this.#saver === undefined) return [];
    const { seed, deals } = this.#dealer.toJSON();
    const spelling = this.#dealer.spelling?.toRecord();
    const record = { ...dealt.toRecord(this.#now()), dealing: { seed, deals }, ...(spelling && { spelling }) };
    const problem = this.#saver.save(record, dealt.view());
    return problem === undefined ? [] : [warning(problem)];
  }

  async settled(): Promise<void> {
    await this.#saver?.settled();
  }

  round(): Round<string> | undefined {
    const dealt = this.#current;
    if (dealt === undefined) return undefined;
    const { spelling } = this.#dealer;
    const consolation = this.#consoledIn === this.#number ? this.#options.text.consolation?.(dealt.view()) : undefined;
    const context = {
      number: this.#number,
      list: spelling?.progress(),
      best: this.#best ?? 0,
      remarks: [...(consolation ? [consolation] : []), ...(spelling?.isAtEnd ? this.#listSummary() : [])],
      recap: this.#recap(dealt),
    };
    return describeRound(dealt, context, this.#options);
  }

  /** What to ask once a game is over. */
  question(): string {
    const { dealing, series } = this.#options.messages;
    return this.#dealer.spelling?.question(dealing) ?? series.askAgain;
  }

  farewell(): Message[] {
    const says = this.#options.messages.series;
    const { spelling } = this.#dealer;
    const player = this.#player === DEFAULT_PLAYER_NAME ? undefined : this.#player;
    const isUnfinished = this.#current?.view().status === "playing";
    const isMidList = !isUnfinished && spelling?.isAtEnd === false;
    return [
      ...(isUnfinished && this.#isSaved() ? [says.gameSaved(player)] : []),
      ...(isMidList ? [...this.#listSummary(), ...(this.#isSaved() ? [says.placeSaved(player)] : [])] : []),
      ...(this.#best === undefined ? [] : [says.highestScore(this.#best)]),
      says.farewell(player),
    ].map(info);
  }

  toJSON(): RoundsState {
    return {
      player: this.#player,
      openedAt: this.#openedAt,
      number: this.#number,
      best: this.#best,
      consoledIn: this.#consoledIn,
      hasSaveFailed: this.#saver?.hasFailed ?? false,
      dealer: this.#dealer.toJSON(),
      current: this.#current && putAway(this.#current),
    };
  }

  /** A game that asks for a name deals only once it has one, which is too late to find that it cannot. */
  #checkFirstGame(): void {
    const { game, secret, puzzle, resume, twoPlayers } = this.#options;
    if (puzzle) game.start(puzzle.setup);
    else if (secret !== undefined) {
      const chosen = this.#dealer.dealChosen(secret);
      if ("problem" in chosen) throw new RangeError(chosen.problem);
    } else if (!resume && !twoPlayers) {
      const problem = this.#dealer.problem();
      if (problem) throw new NoWordError(problem);
    }
  }

  #recordToResume(): GameRecord<string> | undefined {
    const { game, puzzle, resume, keeper } = this.#options;
    const played = puzzle?.daily && keeper?.findDaily?.(this.#name(), game.name, puzzle.daily, puzzle.setup.lang);
    const record = played ? requireRecord(played, "What findDaily returns, which cannot be a promise,") : resume;
    // A keeper that knows nothing of languages gives the same day's puzzle of another.
    const isOtherLanguage = played && baseLanguage(record?.game.setup.lang) !== baseLanguage(puzzle.setup.lang);
    return record?.game.game === game.name && !isOtherLanguage ? record : undefined;
  }

  #start(setup: GameSetup, kind: Pick<Ticket, "counted" | "daily" | "shared">, notes?: Partial<GameNotes>): Message[] {
    const { game, messages, isWord } = this.#options;
    const player = game.names && { name: game.names.shorten(this.#name()), score: this.#best ?? 0 };
    const now = this.#number === 0 ? new Date(this.#openedAt) : this.#now();
    const ticket = makeTicket(game.name, now, { ...kind, player: this.#name() }, setup.lang);
    this.#current = new DealtGame(
      game.start({ ...setup, player, messages, isWord }),
      { ticket, assisted: false, ...notes },
      this.#options,
    );
    this.#number++;
    return this.save(this.#current);
  }

  #resume(record: GameRecord<string>): Message[] {
    const { hard, messages } = this.#options;
    this.#current = gameOfRecord(record, this.#dealer, this.#options);
    this.#number++;
    const view = this.#current.view();
    // The record has the best score of the series that it was part of.
    this.#best = record.game.setup.player?.score || undefined;
    this.#keepScore(view.score);
    const says = messages.series;
    if (view.status === "playing")
      return [info(says.resumed), ...(hard && !view.hard ? [warning(says.tooLateForHard)] : [])];
    return [info(record.spelling ? says.resumed : says.alreadyPlayed)];
  }

  #noteEnd(dealt: DealtGame): void {
    const view = dealt.view();
    if (view.status === "playing") return;
    if (view.status !== "won") this.#dealer.spelling?.miss(dealt.game.getSecret());
    if (view.status === "lost" && this.#options.text.consolation?.(view)) this.#consoledIn ??= this.#number;
    this.#keepScore(view.score);
  }

  #listSummary(): string[] {
    const options = this.#options;
    return this.#dealer.spelling?.summary(options.messages.dealing, (word) => writtenForm(word, options)) ?? [];
  }

  #keepScore(score: number | undefined): void {
    if (score !== undefined) this.#best = Math.max(this.#best ?? 0, score);
  }

  #recap(dealt: DealtGame): DailyRecap | undefined {
    const { game, keeper, messages } = this.#options;
    const { player, daily } = dealt.notes.ticket;
    if (daily === undefined || keeper?.dailyGames === undefined || dealt.view().status === "playing") return undefined;
    const now = this.#now();
    // This game may not have been saved yet.
    const games = [...keeper.dailyGames(player), dealt.toRecord(now)];
    return dailyRecap(games, { game: game.name, day: daily, lang: dealt.view().lang, now, games: [game], messages });
  }

  #isSaved(): boolean {
    const [dealt, saver, { keeper }] = [this.#current, this.#saver, this.#options];
    if (dealt === undefined || saver === undefined || saver.isWaiting) return false;
    const { player, id } = dealt.notes.ticket;
    return keeper?.progressOf ? dealt.isSavedAs(keeper.progressOf(player, id)) : !saver.hasFailed;
  }

  #name(): string {
    return this.#player ?? DEFAULT_PLAYER_NAME;
  }

  /** Without a keeper nothing is recorded, so any moment will do. */
  #now(): Date {
    const now = this.#options.keeper?.now() ?? new Date(0);
    if (typeof now.getTime !== "function") throw new TypeError("A keeper's now() must return a Date.");
    return now;
  }
}
