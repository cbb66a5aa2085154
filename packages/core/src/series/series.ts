import type { GameName } from "../engine/game.ts";
import type { MarkedLetter } from "../engine/shapes.ts";
import { restoring } from "../games/restore.ts";
import { type CheckedOptions, checkOptions } from "./checked-options.ts";
import { type Command, checkCommand, isAid, readLine, TYPED } from "./commands.ts";
import type { DealtGame } from "./dealt-game.ts";
import { actionsOf, describeSeries } from "./describe.ts";
import { playMove, refusal } from "./move.ts";
import type { AnySeriesOptions, NamedSeriesOptions } from "./options.ts";
import { clueMessage, info, Rounds, warning } from "./rounds.ts";
import { parseSeriesJson, type Reply, type SeriesJson, type SeriesState, type Stage } from "./series-json.ts";
import { type SeriesKeyboard, seriesKeyboard } from "./series-keyboard.ts";
import type { SeriesPhase, SeriesSnapshot } from "./snapshot.ts";

/** How `restore` hands a saved state to the constructor. */
const SAVED = Symbol("saved");

/**
 * A run of games, from the welcome to the farewell. A front end sends it commands or lines, and draws its snapshots.
 * @example
 * const series = new Series({ game: "tiles", words: englishWords(), dictionary: englishDictionary });
 * const { round, messages } = series.dispatch({ type: "guess", text: "crane" });
 * series.send("/hint").hint?.guess;
 */
export class Series<Name extends string = GameName> {
  readonly #options: CheckedOptions;
  readonly #rounds: Rounds;
  readonly #keyboard: SeriesKeyboard;
  readonly #listeners = new Set<() => void>();
  #stage: Stage = "name";
  #reply: Reply = { messages: [] };
  /** Warnings of saves that ended late, and that no listener has heard of. They are repeated with the next reply. */
  #unheard: Reply["messages"] = [];
  #snapshot: SeriesSnapshot<Name> | undefined;
  /** Kept as long as the snapshot, since a front end asks for the keyboard at every frame. */
  #keys: MarkedLetter[][] | undefined;

  /** Throws a RangeError, fit to show a player, if the options contradict each other or leave no word to deal. */
  constructor(options: AnySeriesOptions<Name>);
  /** The same for any bundled game, by its name. */
  constructor(options: NamedSeriesOptions<Name>);
  constructor(options: object) {
    this.#options = checkOptions(options as AnySeriesOptions<string>);
    const saved = (options as { [SAVED]?: SeriesState })[SAVED];
    const { game, text, resume, messages } = this.#options;
    if (saved && saved.game !== game.name)
      throw new RangeError(`It is a series of "${saved.game}", not of "${game.name}".`);
    this.#rounds = new Rounds(this.#options, (late) => this.#afterLateSave(late), saved);
    this.#keyboard = seriesKeyboard(this.#options);
    if (saved) {
      [this.#stage, this.#reply] = [saved.stage, saved.reply];
      return;
    }
    const opening = game.names && this.#rounds.tally.player === undefined ? [] : this.#begin().messages;
    const welcome = game.names && !resume ? [info(messages.series.welcome(text.title))] : [];
    this.#reply = { messages: [...welcome, ...opening] };
  }

  /**
   * Brings back a series from its `toJSON()`, given as an object or as JSON text, and the options that it was made
   * with. It plays on exactly as the series would have. Throws a RangeError that names the fault if the data is damaged.
   * @example
   * const series = saved ? Series.restore(saved, options) : new Series(options);
   * const { messages } = series.send(line);
   * saved = JSON.stringify(series);
   */
  static restore<Name extends string = GameName>(json: unknown, options: AnySeriesOptions<Name>): Series<Name>;
  /** The same for any bundled game, by its name. */
  static restore<Name extends string = GameName>(json: unknown, options: NamedSeriesOptions<Name>): Series<Name>;
  static restore(json: unknown, options: object): Series<string> {
    if (typeof options !== "object" || options === null)
      throw new TypeError("Give the options that the series was made with.");
    return restoring("This saved series cannot be restored.", () => {
      const withState = { ...(options as AnySeriesOptions<string>), [SAVED]: parseSeriesJson(json) };
      return new Series(withState);
    });
  }

  /** The present snapshot: the same object until something changes. It may be passed as a plain function. */
  readonly getSnapshot = (): SeriesSnapshot<Name> => {
    this.#snapshot ??= describeSeries(this.#rounds, this.#phase(), this.#reply) as SeriesSnapshot<Name>;
    return this.#snapshot;
  };

  /** Calls `listener` after each change, until the function returned is called. It may be passed as a plain function. */
  readonly subscribe = (listener: () => void): (() => void) => {
    if (typeof listener !== "function") throw new TypeError("A listener must be a function.");
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Does what the player asks. A command that does not belong to the present phase is refused as `unknown-command`. */
  dispatch(command: Command): SeriesSnapshot<Name> {
    checkCommand(command);
    return this.#stage === "over" ? this.getSnapshot() : this.#publish(this.#obey(command) ?? this.#unknownCommand());
  }

  /** Takes what the player typed: a name, a secret, a guess, an answer or a slash command. */
  send(line: string): SeriesSnapshot<Name> {
    if (typeof line !== "string") throw new TypeError("A line must be a string. For a command, use dispatch.");
    if (this.#stage === "over") return this.getSnapshot();
    const says = this.#options.messages.series;
    const isReady = line.trim() === "" && this.#rounds.current?.preview() !== undefined;
    const command = isReady ? ({ type: "ready" } as const) : readLine(line, this.#phase(), says, this.#ownCommands());
    if (typeof command !== "string") return this.dispatch(command);
    return this.#publish(command === "bad-answer" ? refusal(command, says.notYesOrNo) : this.#unknownCommand());
  }

  /** Ends the series at once. Unlike `/quit`, it does not give up: a saved game can be resumed. */
  leave(): SeriesSnapshot<Name> {
    return this.dispatch({ type: "stop" });
  }

  /** Takes up what has changed outside the series: moves that another window has saved, or a definition that came late. */
  refresh(): SeriesSnapshot<Name> {
    const dealt = this.#rounds.current;
    if (dealt && this.#phase() === "playing" && this.#rounds.catchUp(dealt)) this.#reply = { messages: [] };
    return this.#notify();
  }

  /** The snapshot once every promise that the keeper's `save` returned has settled, with any warnings of theirs. */
  async settled(): Promise<SeriesSnapshot<Name>> {
    await this.#rounds.saver.settled();
    this.#unheard = [];
    return this.getSnapshot();
  }

  /** The rows of an on-screen keyboard: the letters of the language and of the whole list, marked as far as known. */
  getKeyboard(): MarkedLetter[][] {
    this.#keys ??= this.#keyboard(this.getSnapshot().round, this.#rounds.current?.game.getSecret());
    return this.#keys;
  }

  /** In a quiz such as Spell, the word in play, for a front end that says it aloud. No snapshot holds it. */
  getDictation(): string | undefined {
    return this.#rounds.current?.isQuiz() ? this.#rounds.current.written() : undefined;
  }

  /** In a quiz, all that a voice says, with a pause after each part: the word and, if it has one, its sentence and the word again. */
  getSpeech(): string[] | undefined {
    const [word, sentence] = [this.getDictation(), this.#rounds.current?.sentence()];
    return word === undefined ? undefined : sentence ? [word, sentence, word] : [word];
  }

  /** The series as plain JSON, for `Series.restore`. It holds the secret, so keep it from the player. */
  toJSON(): SeriesJson {
    const game = this.#options.game.name;
    const state: SeriesState = { version: 1, game, stage: this.#stage, ...this.#rounds.toJSON(), reply: this.#reply };
    return state;
  }

  #phase(): SeriesPhase {
    if (this.#stage !== "game") return this.#stage;
    return this.#rounds.current?.view().status === "playing" ? "playing" : "result";
  }

  /** Undefined for a command that does not belong here. */
  #obey(command: Command): Reply | undefined {
    const [phase, dealt] = [this.#phase(), this.#rounds.current];
    if (command.type === "help") return { messages: [], page: "help" };
    if (command.type === "stop") return this.#end();
    if (dealt) return phase === "playing" ? this.#play(dealt, command) : this.#decide(command);
    if (command.type === "name" && phase === "name") return this.#takeName(command.text.trim());
    if (command.type !== "secret" || phase !== "secret") return undefined;
    const messages = this.#rounds.dealChosen(command.text, command.clue);
    if ("problem" in messages) return refusal("bad-secret", messages.problem);
    this.#stage = "game";
    return { messages };
  }

  #takeName(name: string): Reply {
    const problem = this.#options.game.names?.problem(name, this.#options.messages);
    if (problem) return refusal("bad-name", problem);
    this.#rounds.tally.player = name;
    return this.#begin();
  }

  #begin(): Reply {
    if (this.#options.twoPlayers && !this.#options.resume) return this.#askSecret();
    const messages = this.#rounds.dealFirst();
    this.#stage = "game";
    return { messages };
  }

  #askSecret(): Reply {
    const says = this.#options.messages.series;
    this.#stage = "secret";
    this.#rounds.current = undefined;
    return { messages: [info(says.twoPlayers), info(says.askClue)] };
  }

  #play(dealt: DealtGame, command: Command): Reply | undefined {
    const { game, messages } = this.#options;
    const [rounds, says] = [this.#rounds, messages.series];
    if (this.#options.commands === false && isAid(command)) return undefined;
    // The player has not seen the board as it now stands, so their move is not played on it.
    if (rounds.catchUp(dealt)) return { messages: [warning(says.playedElsewhere)] };
    if (command.type === "ready") {
      if (dealt.preview() === undefined) return { messages: [] };
      dealt.notes.isReady = true;
      return { messages: rounds.save(dealt) };
    }
    if (command.type === "guess") return playMove(dealt, rounds, command.text, (text) => dealt.game.guess(text));
    if (command.type === "solve") return playMove(dealt, rounds, command.text, (text) => dealt.game.solve?.(text));
    if (command.type === "give-up") {
      dealt.game.giveUp();
      return { messages: rounds.afterMove(dealt) };
    }
    // A grid has all its clues on its board.
    if (command.type === "clue" && !game.wholeList) {
      const clue = dealt.takeClue();
      if (clue === undefined) return { messages: [info(dealt.view().evil ? says.noEvilClue : says.noClue)] };
      return { messages: [clueMessage(clue, this.#options), ...rounds.save(dealt)] };
    }
    if (command.type !== "hint" || !(game.hint || game.feedback)) return undefined;
    const hint = dealt.takeHint();
    if (hint === undefined) return { messages: [info(says.noHint)] };
    const { text, guess } = hint;
    const told = { ...info(text), kind: "hint" } as const;
    return { messages: [told, ...rounds.afterMove(dealt)], ...(guess && { hint: { guess } }) };
  }

  #decide(command: Command): Reply | undefined {
    if (command.type === "review" && this.#options.game.feedback) return { messages: [], page: "review" };
    if (command.type === "share") return { messages: [], page: command.plain ? "share-plain" : "share" };
    if (command.type !== "play-again") return undefined;
    if (this.#options.twoPlayers) return this.#askSecret();
    const messages = this.#rounds.dealNext();
    return "problem" in messages ? { ...this.#end(), messages: [warning(messages.problem)] } : { messages };
  }

  #end(): Reply {
    this.#stage = "over";
    return { messages: [] };
  }

  /** The game's own slash commands, while it is being played. */
  #ownCommands(): string[] {
    const { game, commands = true } = this.#options;
    return Object.keys((commands && this.#phase() === "playing" && game.commands) || {}).map((name) => `/${name}`);
  }

  #unknownCommand(): Reply {
    const canSolve = this.#phase() === "playing" && this.#rounds.current?.game.solve;
    const offered = actionsOf(this.#rounds, this.#phase()).map(({ command }) => command);
    const others = [...(canSolve ? [TYPED.solve] : []), ...this.#ownCommands()];
    const commands = [...offered, ...others].filter((command) => command.startsWith("/"));
    return refusal("unknown-command", this.#options.messages.series.unknownCommand(commands));
  }

  #afterLateSave(problem: string | undefined): void {
    const isNew = problem !== undefined && !this.#reply.messages.some(({ text }) => text === problem);
    if (isNew) this.#reply = { ...this.#reply, messages: [...this.#reply.messages, warning(problem)] };
    if (isNew && this.#listeners.size === 0) this.#unheard = [warning(problem)];
    // A farewell says that the game is saved only once it is.
    if (isNew || this.#stage === "over") this.#notify();
  }

  #publish(reply: Reply): SeriesSnapshot<Name> {
    this.#reply = { ...reply, messages: [...reply.messages, ...this.#unheard] };
    this.#unheard = [];
    return this.#notify();
  }

  #notify(): SeriesSnapshot<Name> {
    this.#snapshot = undefined;
    this.#keys = undefined;
    const snapshot = this.getSnapshot();
    for (const listener of [...this.#listeners]) listener();
    return snapshot;
  }
}
