// From a request to a series.
import { type GameDefinition, gameText } from "@wordgames/core";
import { isDay } from "@wordgames/core/daily";
import { lengthQuestion, type SetupChoice, type SetupQuestion } from "@wordgames/core/menu";
import { dailyId } from "@wordgames/core/records";
import type { SharedPuzzle } from "@wordgames/core/sharing";
import { afterDaily } from "./after-daily.ts";
import { type App, playerOf, today } from "./app.ts";
import { leftOverLines } from "./dailies.ts";
import { wordsOfDay } from "./day-words.ts";
import { UsageError } from "./errors.ts";
import { dayOfShared, friendOf, gameRepliedTo, isOwnCode } from "./friend.ts";
import { type Companion, info } from "./hosted-series.ts";
import { Keeper } from "./keeper.ts";
import { formatDay } from "./locale.ts";
import { Match } from "./match.ts";
import { checkRules, isOfList, type PlayRequest, requireGame, requirePuzzle, wantsHard } from "./request.ts";
import { resumeGame } from "./resume.ts";
import { gameRulesOf } from "./rules.ts";
import { type OpenedSeries, startSeries } from "./series.ts";
import { wordsFor } from "./words.ts";

export interface PreparedSeries {
  /** The offer to play each word at its own length, if the game would otherwise leave some of a list out. */
  readonly question?: SetupQuestion;
  /** Deals the first game, given the `change` of the choice that was made. */
  open(answer?: SetupChoice["change"]): Promise<OpenedSeries>;
}

/** Where a series is kept, and the friend's code that led to it. */
interface Origin {
  readonly place?: string;
  readonly code?: string;
  readonly shared?: SharedPuzzle<string>;
}

function dayOfPuzzle(app: App, request: PlayRequest, game: GameDefinition): string | undefined {
  const day = request.daily === true ? today(app) : request.daily;
  if (day === undefined) return undefined;
  const { title } = gameText(game, app);
  if (!game.hasDaily && !isOfList(request)) throw new UsageError(app.texts.dailyNeedsList(title));
  if (!isDay(day)) throw new UsageError(app.texts.noDaily(title));
  if (day > today(app)) throw new UsageError(app.texts.notOutYet(formatDay(day, app.locale)));
  return day;
}

/** Today's board is empty, which would look like a lost game to someone who left yesterday's half played. */
async function recallingYesterday(app: App, game: string): Promise<Companion> {
  const unfinished = [...(await app.store.unfinished(playerOf(app)))].filter((record) => record.game.game === game);
  const lines = leftOverLines(app, unfinished).map(info);
  return {
    describe: (snapshot) =>
      snapshot.phase === "playing" && snapshot.round?.number === 1 && snapshot.round.view.guesses.length === 0
        ? { ...snapshot, messages: [...lines, ...snapshot.messages] }
        : snapshot,
  };
}

async function prepare(app: App, request: PlayRequest, game: GameDefinition, origin: Origin): Promise<PreparedSeries> {
  const { length, seed, secret, twoPlayers, practise, commands } = request;
  const daily = dayOfPuzzle(app, request, game);
  const listed = await (daily ? wordsOfDay(app, request, game, daily) : wordsFor(app, request, game, origin.shared));
  const practice = practise ? await (await import("./practice.ts")).dueWords(app, request, listed) : undefined;
  const { puzzle, ...source } = practice?.source ?? listed;
  const { lang = "en" } = source;
  const { dailyList, id = daily && dailyId(game.name, daily, lang) } = puzzle ?? {};

  const keeper = app.save === false ? undefined : new Keeper(app, origin.place);
  if (id) await keeper?.readDaily(game.names ? app.player : playerOf(app), id);
  const savedDaily = keeper?.findDaily(playerOf(app));
  // A puzzle that was played without a name is not asked for one, which would start it again. A match asks for two.
  const player = savedDaily || (twoPlayers && app.ask) ? playerOf(app) : app.player;
  // The series warns that it is too late for hard mode in a puzzle that is begun. Only a request should lead to that.
  const hard = (savedDaily ? request.hard : wantsHard(app, game, request.hard)) || undefined;
  const rules = puzzle
    ? { puzzle: daily ? { ...puzzle, setup: { ...puzzle.setup, hard } } : puzzle }
    : { secret, twoPlayers, hard, ...gameRulesOf(request) };
  const companions = [
    daily
      ? afterDaily(
          app,
          { game: game.name, daily, dailyList, day: savedDaily?.day ?? today(app), lang, request },
          keeper,
        )
      : undefined,
    keeper && daily === today(app) && dailyList === undefined ? await recallingYesterday(app, game.name) : undefined,
    friendOf(
      app,
      savedDaily && isOwnCode(app, savedDaily, origin.code) ? undefined : (origin.code ?? savedDaily?.invitation),
    ),
    twoPlayers ? new Match(app) : undefined,
    practice?.companion,
  ];
  const plan = { game, length, seed, commands, player, keeper, companions, ...source, ...rules };

  // A word that is due is dealt whatever its length.
  const anyLength = request.anyLength ?? (practise && length === undefined ? true : undefined);
  // A daily puzzle is the same for everyone, so no answer may change it.
  const mayAsk = !daily && source.listName !== undefined && length === undefined && anyLength === undefined;
  return {
    question: mayAsk
      ? lengthQuestion(game.name, source.words, { lang: source.lang, games: app.games, messages: app.messages })
      : undefined,
    open: (answer = { anyLength }) => startSeries(app, { ...plan, anyLength: answer.anyLength }),
  };
}

/**
 * Loads the words, and deals nothing yet. With a `place`, each game is kept as the latest at that place. It and `open`
 * throw a PlayerError for what cannot be played.
 */
export async function prepareSeries(app: App, request: PlayRequest, place?: string): Promise<PreparedSeries> {
  const game = requireGame(app, request.game);
  checkRules(app, request, game);
  const { puzzle: code, ...others } = request;
  if (code === undefined) return prepare(app, request, game, { place });

  const shared = requirePuzzle(app, code);
  const daily = await dayOfShared(app, game, shared);
  const { lang = "en", hard } = shared.setup;
  if (daily) return prepare(app, { ...others, daily, lang, hard }, game, { place, code });
  const record = await gameRepliedTo(app, shared, code);
  if (record) return { open: () => resumeGame(app, { record }, { showsResult: true, puzzle: code }) };
  return prepare(app, request, game, { place, code, shared: { ...shared, daily: undefined } });
}

/** Opens a series with no question asked. */
export async function openSeries(app: App, request: PlayRequest, place?: string): Promise<OpenedSeries> {
  return (await prepareSeries(app, request, place)).open();
}
