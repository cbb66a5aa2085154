// From a request to a series.
import { type GameDefinition, gameText } from "@wordgames/core";
import { isDay } from "@wordgames/core/daily";
import { lengthQuestion, type SetupChoice, type SetupQuestion } from "@wordgames/core/menu";
import { type App, playerOf, today } from "./app.ts";
import { UsageError } from "./errors.ts";
import { Keeper } from "./keeper.ts";
import { checkRules, type PlayRequest, requireGame, requirePuzzle, wantsHard } from "./request.ts";
import { isBegun } from "./saved-games.ts";
import { type OpenedSeries, startSeries } from "./series.ts";
import { wordsFor } from "./words.ts";

export interface PreparedSeries {
  /** The offer to play each word at its own length, if the game would otherwise leave some of a list out. */
  readonly question?: SetupQuestion;
  /** Deals the first game, given the `change` of the choice that was made. */
  open(answer?: SetupChoice["change"]): Promise<OpenedSeries>;
}

function dayOfPuzzle(app: App, daily: string | true, game: GameDefinition): string {
  const day = daily === true ? today(app) : daily;
  if (!game.hasDaily || !isDay(day)) throw new UsageError(app.texts.noDaily(gameText(game, app).title));
  if (day > today(app)) throw new UsageError(app.texts.notOutYet(day));
  return day;
}

/**
 * Loads the words, and deals nothing yet. With a `place`, each game is kept as the latest at that place. It and `open`
 * throw a PlayerError for what cannot be played.
 */
export async function prepareSeries(app: App, request: PlayRequest, place?: string): Promise<PreparedSeries> {
  const game = requireGame(app, request.game);
  checkRules(app, request, game);
  const { length, seed, secret, twoPlayers, maxWrongGuesses, maxGuesses, evil, fair, practise } = request;
  const shared = request.puzzle === undefined ? undefined : requirePuzzle(app, request.puzzle);
  const daily = request.daily === undefined ? undefined : dayOfPuzzle(app, request.daily, game);
  const listed = await wordsFor(app, { ...request, daily }, game, shared);
  const { puzzle, ...source } = practise
    ? await (await import("./practice.ts")).dueWords(app, request, listed)
    : listed;

  const keeper = app.save === false ? undefined : new Keeper(app, place);
  if (daily) await keeper?.readDaily(game.names ? app.player : playerOf(app), game.name, daily, source.lang ?? "en");
  const savedDaily = keeper?.findDaily(playerOf(app));
  // A puzzle that was left half played without a name goes on. Asking for one would start it again.
  const player = savedDaily && !savedDaily.result && isBegun(savedDaily) ? playerOf(app) : app.player;
  // The series warns that it is too late for hard mode in a puzzle that is begun. Only a request should lead to that.
  const hard = (savedDaily ? request.hard : wantsHard(app, game, request.hard)) || undefined;
  const rules = puzzle
    ? { puzzle: daily ? { ...puzzle, setup: { ...puzzle.setup, hard } } : puzzle }
    : { secret, twoPlayers, maxWrongGuesses, maxGuesses, evil, fair, hard };
  const plan = { game, length, seed, player, keeper, isDaily: daily !== undefined, ...source, ...rules };

  // A word that is due is dealt whatever its length.
  const anyLength = request.anyLength ?? (practise && length === undefined ? true : undefined);
  const mayAsk = source.listName !== undefined && length === undefined && anyLength === undefined;
  return {
    question: mayAsk
      ? lengthQuestion(game.name, source.words, { lang: source.lang, messages: app.messages })
      : undefined,
    open: (answer = { anyLength }) => startSeries(app, { ...plan, anyLength: answer.anyLength }),
  };
}

/** Opens a series with no question asked. */
export async function openSeries(app: App, request: PlayRequest, place?: string): Promise<OpenedSeries> {
  return (await prepareSeries(app, request, place)).open();
}
