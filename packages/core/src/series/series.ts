import { GAMES } from "../games/catalogue.ts";
import { DEFAULT_PLAYER_NAME } from "../games/learndle/player.ts";
import { languageFor } from "../words/language.ts";
import type { DealtGame } from "./dealt-game.ts";
import { layOutKeys, lettersOf, markKeys } from "./keyboard.ts";
import { type SeriesOptions, type Settings, settle } from "./options.ts";
import type { Action, MarkedLetter, SeriesErrorCode, SeriesPhase, SeriesSnapshot } from "./snapshot.ts";
import { Table } from "./table.ts";
import * as wording from "./wording.ts";

/** What one command leads to, beyond the state of play. */
type Reply = Pick<SeriesSnapshot, "messages" | "page" | "error" | "hint">;

const YES = ["y", "yes"];
const NO = ["n", "no", "q", "quit", "/quit"];

function refusal(code: SeriesErrorCode, message: string): Reply {
  return { messages: [wording.warning(message)], error: { code, message } };
}

/**
 * A run of games, from the welcome to the farewell, with every sentence that the player is shown.
 * A front end sends it lines and draws its snapshots.
 */
export class Series {
  readonly #settings: Settings;
  readonly #table: Table;
  readonly #listeners = new Set<() => void>();
  /** While a game is on the table, its status tells `playing` from `result`. */
  #stage: "name" | "secret" | "game" | "over" = "name";
  #snapshot: SeriesSnapshot;
  #letters: readonly string[] | undefined;

  /** Throws a RangeError, fit to show a player, if the options contradict each other or leave no word to deal. */
  constructor(options: SeriesOptions) {
    this.#settings = settle(options);
    this.#table = new Table(this.#settings);
    const { names } = GAMES[options.game];
    const opening = names && this.#table.player === undefined ? [] : this.#begin().messages;
    const welcome = names && !options.resume ? [wording.welcome(this.#settings)] : [];
    this.#snapshot = this.#describe({ messages: [...welcome, ...opening] });
  }

  /** The present snapshot: the same object until the next command. It may be passed as a plain function. */
  readonly getSnapshot = (): SeriesSnapshot => this.#snapshot;

  /** Calls `listener` after each command, until the function returned is called. It may be passed as a plain function. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Takes what the player typed: a name, a secret, a guess, an answer or a slash command. */
  send(line: string): SeriesSnapshot {
    return this.#stage === "over" ? this.#snapshot : this.#publish(this.#answer(line.trim()));
  }

  /** Ends the series at once. Unlike `/quit`, it does not give up: a saved game can be resumed. */
  leave(): SeriesSnapshot {
    return this.#stage === "over" ? this.#snapshot : this.#publish(this.#end());
  }

  /** The rows of an on-screen keyboard: the letters of the language and of the whole list, marked as far as known. */
  getKeyboard(): MarkedLetter[][] {
    const language = languageFor(this.#settings.lang);
    this.#letters ??= lettersOf(this.#settings.words, language);
    const rows = layOutKeys(this.#letters, this.#table.game?.getSecret() ?? this.#letters[0] ?? "", language);
    return markKeys(rows, this.#snapshot.round?.board, language);
  }

  #phase(): SeriesPhase {
    if (this.#stage !== "game") return this.#stage;
    return this.#table.game?.view().status === "playing" ? "playing" : "result";
  }

  #answer(line: string): Reply {
    const { game } = this.#table;
    const phase = this.#phase();
    const command = /^\/\p{L}/u.test(line) ? line.toLowerCase().replace(/\s+/g, " ") : undefined;
    if (command === "/help") return { messages: [], page: wording.helpPage(this.#settings, game?.view()) };
    if (game && phase === "result") return this.#takeDecision(game, command ?? line.toLowerCase());
    if (game && phase === "playing") return command ? this.#takeCommand(game, command) : this.#takeGuess(game, line);
    if (command) return command === "/quit" ? this.#end() : this.#unknownCommand();
    return phase === "name" ? this.#takeName(line) : this.#takeSecret(line);
  }

  #takeName(name: string): Reply {
    const problem = GAMES[this.#settings.game].names?.problem(name);
    if (problem) return refusal("bad-name", problem);
    this.#table.player = name;
    return this.#begin();
  }

  #begin(): Reply {
    if (this.#settings.twoPlayers) return this.#askSecret();
    this.#stage = "game";
    return { messages: this.#table.dealFirst() };
  }

  #askSecret(): Reply {
    this.#stage = "secret";
    this.#table.game = undefined;
    return { messages: [wording.info(wording.TWO_PLAYERS)] };
  }

  #takeSecret(secret: string): Reply {
    const check = this.#table.dealer.checkSecret(secret);
    if ("problem" in check) return refusal("bad-secret", check.problem);
    this.#stage = "game";
    return { messages: this.#table.dealChosen(check.word) };
  }

  #takeGuess(game: DealtGame, guess: string): Reply {
    const result = game.guess(guess);
    return result.ok ? { messages: this.#table.afterMove(game) } : refusal(result.code, result.message);
  }

  #takeCommand(game: DealtGame, command: string): Reply {
    if (command === "/quit") {
      game.giveUp();
      return { messages: this.#table.afterMove(game) };
    }
    if (command === "/hint") {
      const hint = game.takeHint();
      if (hint === undefined) return { messages: [wording.info(wording.NO_HINT)] };
      return { messages: [wording.info(hint.text), ...this.#table.save(game)], hint: { guess: hint.guess } };
    }
    if (command !== "/clue") return this.#unknownCommand();
    const clue = game.takeClue();
    if (clue === undefined)
      return { messages: [wording.info(game.view().evil ? wording.NO_EVIL_CLUE : wording.NO_CLUE)] };
    return { messages: [wording.info(`Clue: ${clue}`), ...this.#table.save(game)] };
  }

  #takeDecision(game: DealtGame, answer: string): Reply {
    if (YES.includes(answer)) return this.#playAgain();
    if (NO.includes(answer)) return this.#end();
    if (["r", "/review"].includes(answer)) return { messages: [], page: game.review() };
    if (["s", "/share"].includes(answer)) return { messages: [], page: wording.sharePage(game.share().emoji) };
    if (answer === "/share plain") return { messages: [], page: wording.sharePage(game.share().plain) };
    return answer.startsWith("/") ? this.#unknownCommand() : refusal("bad-answer", wording.ANSWER_AGAIN);
  }

  #playAgain(): Reply {
    if (this.#settings.twoPlayers) return this.#askSecret();
    // The rules of a first game that came from elsewhere may leave nothing in this list.
    const problem = this.#table.dealer.problem();
    return { messages: problem ? [wording.warning(problem), ...this.#end().messages] : this.#table.dealNext() };
  }

  #end(): Reply {
    const { player, best, isSaved, dealer } = this.#table;
    const phase = this.#phase();
    const ending = {
      player: player === DEFAULT_PLAYER_NAME ? undefined : player,
      best,
      resumable: isSaved && phase === "playing",
      listSoFar: phase === "result" && dealer.spelling?.isAtEnd() === false ? dealer.spelling.summary() : [],
    };
    this.#stage = "over";
    return { messages: wording.farewell(ending) };
  }

  #unknownCommand(): Reply {
    return refusal("unknown-command", wording.unknownCommand(this.#actions()));
  }

  #actions(): Action[] {
    return wording.actionsFor(this.#phase(), this.#table.game?.definition() !== undefined);
  }

  #title(): string {
    const { game } = this.#table;
    return wording.titleOf(this.#settings, game?.view(), game ? game.ticket.daily : this.#settings.puzzle?.daily);
  }

  #prompt(): string {
    const { game, dealer } = this.#table;
    const phase = this.#phase();
    if (phase === "name") return wording.namePrompt(this.#settings);
    if (phase === "secret") return wording.SECRET_PROMPT;
    if (phase === "result") return dealer.spelling?.question() ?? wording.PLAY_AGAIN;
    return game && phase === "playing" ? wording.guessPrompt(game.view()) : "";
  }

  #describe(reply: Reply): SeriesSnapshot {
    const round = this.#table.round();
    return {
      phase: this.#phase(),
      game: this.#settings.game,
      title: this.#title(),
      player: this.#table.player ?? DEFAULT_PLAYER_NAME,
      prompt: this.#prompt(),
      actions: this.#actions(),
      ...(round && { round }),
      ...reply,
    };
  }

  #publish(reply: Reply): SeriesSnapshot {
    const snapshot = this.#describe(reply);
    this.#snapshot = snapshot;
    for (const listener of [...this.#listeners]) listener();
    return snapshot;
  }
}
