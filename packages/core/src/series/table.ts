import { GAMES } from "../games/catalogue.ts";
import type { GameSetup, GameView } from "../games/game.ts";
import { DEFAULT_PLAYER_NAME } from "../games/learndle/player.ts";
import { restoreGame } from "../games/restore.ts";
import { boardOf } from "./board.ts";
import { Dealer, NoWordError } from "./dealer.ts";
import { DealtGame, makeTicket, type Ticket } from "./dealt-game.ts";
import { factsOf, headlineOf, speakBoard, tellGuess } from "./narration.ts";
import type { Settings } from "./options.ts";
import type { GameRecord } from "./record.ts";
import type { Message, Outcome, Round } from "./snapshot.ts";
import * as wording from "./wording.ts";

/** The games of a series, one after another: it deals each, saves each move, and keeps the score. */
export class Table {
  readonly dealer: Dealer;
  game: DealtGame | undefined;
  /** Undefined until the player gives a name. */
  player: string | undefined;
  /** The highest score of the series, once a game has scored. */
  best: number | undefined;
  /** Whether every move so far has been kept. */
  isSaved: boolean;
  readonly #settings: Settings;
  readonly #secret: string | undefined;
  /** The first game counts from here, so that a daily puzzle keeps its date while the player types a name. */
  readonly #openedAt: Date;
  #gamesDealt = 0;
  #remarks: string[] = [];
  #hasConsoled = false;

  /** Throws a RangeError if there is no first game to deal. */
  constructor(settings: Settings) {
    const { secret, puzzle, resume, twoPlayers, player, keeper } = settings;
    this.#settings = settings;
    this.dealer = new Dealer(settings);
    this.player = player;
    this.isSaved = keeper !== undefined;
    this.#openedAt = this.#now();
    // Learndle deals only once it has a name, which is too late to find that the puzzle cannot be played.
    if (puzzle) GAMES[settings.game].start(puzzle.setup, []);
    if (secret !== undefined) {
      const check = this.dealer.checkSecret(secret);
      if ("problem" in check) throw new RangeError(check.problem);
      this.#secret = check.word;
    } else if (!puzzle && !resume && !twoPlayers) {
      const problem = this.dealer.problem();
      if (problem) throw new NoWordError(problem);
    }
  }

  /** Deals the game that the series was opened with. */
  dealFirst(): Message[] {
    const { game, puzzle, resume, keeper } = this.#settings;
    const played = puzzle?.daily ? keeper?.findDaily?.(this.#name(), game, puzzle.daily) : undefined;
    const record = resume ?? played;
    if (record) return this.#resume(record);
    if (puzzle) {
      const { setup, daily } = puzzle;
      return this.#start({ ...(setup.secret && this.dealer.setUp(setup.secret)), ...setup }, { counted: true, daily });
    }
    if (this.#secret !== undefined) return this.dealChosen(this.#secret);
    const messages = this.dealNext();
    const leftOut = this.dealer.spelling ? this.dealer.countLeftOut() : 0;
    return leftOut > 0 ? [wording.tellLeftOut(leftOut, this.#settings), ...messages] : messages;
  }

  dealNext(): Message[] {
    return this.#start(this.dealer.deal(), { counted: true });
  }

  /** A word that a person chose is no test of the player, so statistics leave it out. */
  dealChosen(secret: string): Message[] {
    return this.#start(this.dealer.setUp(secret), { counted: false });
  }

  /** Saves the game after a move, and tells what the move did. */
  afterMove(game: DealtGame): Message[] {
    const warnings = this.save(game);
    const view = game.view();
    if (view.status === "playing") return [tellGuess(view, boardOf(view)), ...warnings];

    const { spelling } = this.dealer;
    if (view.status !== "won") spelling?.miss(game.getSecret());
    const consolation = view.status === "lost" && !this.#hasConsoled ? GAMES[view.game].consolation?.(view) : undefined;
    this.#hasConsoled ||= consolation !== undefined;
    this.#remarks = [...(consolation ? [consolation] : []), ...(spelling?.isAtEnd() ? spelling.summary() : [])];
    this.#keepScore(view);
    return warnings;
  }

  save(game: DealtGame): Message[] {
    const problem = game.save(this.dealer.spelling);
    this.isSaved &&= problem === undefined;
    return problem === undefined ? [] : [wording.warning(problem)];
  }

  round(): Round | undefined {
    const { game } = this;
    if (game === undefined) return undefined;
    const view = game.view();
    const board = boardOf(view);
    const facts = factsOf(view, { progress: this.dealer.spelling?.progress(), best: this.best ?? 0 });
    return {
      number: this.#gamesDealt,
      rules: GAMES[view.game].rules(view),
      view,
      board,
      facts,
      spoken: speakBoard(view, board, facts),
      ...(game.shownClue !== undefined && { clue: game.shownClue }),
      ...(view.status !== "playing" && { outcome: this.#outcome(game, view) }),
    };
  }

  #outcome(game: DealtGame, view: GameView): Outcome {
    const [secret, definition] = [game.getSecret(), game.definition()];
    return {
      headline: headlineOf(view),
      secret,
      reveal: `The word was "${secret}".`,
      ...(definition !== undefined && { definition }),
      assisted: game.assisted,
      lines: [...wording.scoreLines(view, game.assisted), ...this.#remarks],
      share: game.share(),
    };
  }

  #start(setup: GameSetup, kind: Pick<Ticket, "counted" | "daily">): Message[] {
    const { game: name } = this.#settings;
    const definition = GAMES[name];
    const player = definition.names && { name: this.#name(), score: this.best ?? 0 };
    const now = this.#gamesDealt === 0 ? this.#openedAt : this.#now();
    const ticket = makeTicket(name, now, { ...kind, player: this.#name() });
    return this.save(this.#seat(new DealtGame(definition.start({ ...setup, player }, []), ticket, this.#settings)));
  }

  #resume(record: GameRecord): Message[] {
    const view = this.#seat(new DealtGame(restoreGame(record.game), record, this.#settings)).view();
    // The record has the best score of the series that it was part of.
    this.best = record.game.setup.player?.score || undefined;
    this.#keepScore(view);
    return [wording.info(view.status === "playing" ? wording.RESUMED : wording.ALREADY_PLAYED)];
  }

  #seat(game: DealtGame): DealtGame {
    this.game = game;
    this.#gamesDealt++;
    this.#remarks = [];
    return game;
  }

  #keepScore({ score }: GameView): void {
    if (score !== undefined) this.best = Math.max(this.best ?? 0, score);
  }

  #name(): string {
    return this.player ?? DEFAULT_PLAYER_NAME;
  }

  /** Without a keeper nothing is recorded, so any moment will do. */
  #now(): Date {
    return this.#settings.keeper?.now() ?? new Date(0);
  }
}
