// The commands that play: their files are read here, and the application does the rest.
import {
  type App,
  DataError,
  findGame,
  gameToContinue,
  givenName,
  isNoWord,
  isSameName,
  knownPlayers,
  latestUnfinished,
  type OpenedSeries,
  openSeries,
  type PreparedSeries,
  playerOf,
  prepareSeries,
  requirePuzzle,
  resumeGame,
  UsageError,
} from "@wordgames/application";
import { gameNamed, gameText } from "@wordgames/core";
import { isBegun } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { findLanguage } from "@wordgames/languages";
import { appFor } from "../app.ts";
import { textsFor } from "../languages.ts";
import { ownGames } from "../plugins.ts";
import { openWordFile, readList } from "../word-files/read-list.ts";
import type { MenuOptions, PlayerOptions, PlayOptions } from "./request.ts";

const MAX_PLAYERS_NAMED = 5;

function checkUsage(app: App, { game, puzzle, json, twoPlayers }: PlayOptions): void {
  if (json && twoPlayers) throw new UsageError("--json asks no questions: give the word with --secret instead.");
  const ofCode = puzzle === undefined ? game : requirePuzzle(app, puzzle).game;
  if (ofCode === game) return;
  const problem = app.messages.sharing.codeOfOtherGame(gameText(ofCode, app).title);
  throw new UsageError(`${problem} Play it with the command "${ofCode}".`);
}

/** Whether a person plays their own list with any letters as a guess, though its language has a dictionary. */
function mayCheckGuesses({ game, words, guesses, realWords, json }: PlayOptions, lang = "en"): boolean {
  const isUndecided = words !== undefined && guesses === undefined && realWords === undefined;
  return (
    isUndecided && !json && gameNamed(game, { games: ownGames() }).takesDictionary && findLanguage(lang) !== undefined
  );
}

/** As the application's `prepareSeries`, for the options of a command. */
export async function prepareGame(options: PlayOptions, onProgress?: App["onProgress"]): Promise<PreparedSeries> {
  const { json, length, maxGuesses, maxWrong, maxWrongGuesses = maxWrong, guesses: path, uiLang } = options;
  const app = appFor(options, onProgress);
  checkUsage(app, options);
  const { list, notes } = await readList(options);
  const lang = list?.lang ?? options.lang;
  const guesses = path === undefined ? undefined : await openWordFile({ words: path, lang, uiLang });
  const dictionary = guesses?.file.words;
  const request = { cluesOnly: options.clues, ...options, maxWrongGuesses, list, dictionary };
  // The exit code tells a file with no word to play from flags that leave none.
  const blamingFile = (error: unknown): never => {
    throw isNoWord(error) && list && !length && !maxGuesses ? new DataError(error.message) : error;
  };
  const { question, open } = await prepareSeries(app, request).catch(blamingFile);
  return {
    question: json ? undefined : question,
    async open(answer) {
      const opened = await open(answer).catch(blamingFile);
      const offer = mayCheckGuesses(options, lang) ? [textsFor(options).offerRealWords] : [];
      return { ...opened, notes: [...notes, ...(guesses?.notes ?? []), ...offer, ...opened.notes] };
    },
  };
}

/** A sentence for each game that the player has saved, and whose plugin is absent. */
export async function gamesNotLoaded(options: PlayerOptions, kind: "finished" | "unfinished"): Promise<string[]> {
  const app = appFor(options);
  const begun = [...(await app.store[kind](playerOf(app)))].filter(isBegun);
  const absent = [...new Set(begun.map(({ game }) => game.game))].filter((name) => !findGame(app, name));
  const { notLoaded, pluginOption } = textsFor(options);
  return absent.map((name) => `${notLoaded(printable(name, 40))} ${pluginOption}`);
}

/** The error for a player who has no such game. It may be under a name given to Learndle, so this says who has one. */
export async function noGameError(
  options: PlayerOptions,
  kind: "finished" | "unfinished",
  hasOne: (other: App) => Promise<unknown>,
): Promise<DataError> {
  const [app, says] = [appFor(options), textsFor(options)];
  const problems = [...(await gamesNotLoaded(options, kind)), ...app.store.takeProblems()];
  const others: string[] = [];
  for (const player of await knownPlayers(app)) {
    const isOther = !isSameName(player, playerOf(app));
    if (isOther && others.length < MAX_PLAYERS_NAMED && (await hasOne({ ...app, player })))
      others.push(printable(player));
  }
  const sentences = [
    says.noGame[kind](printable(playerOf(app))),
    ...(others.length > 0 ? [says.othersHaveOne(others)] : []),
  ];
  return new DataError([...problems, sentences.join(" ")].join("\n"));
}

/**
 * The player's latest unfinished game. For a person, one that was only opened displaces none that is begun. Throws a
 * DataError if there is none.
 */
export async function resumeLatest(options: PlayerOptions, onProgress?: App["onProgress"]): Promise<OpenedSeries> {
  const app = appFor(options, onProgress);
  const saved = (options.json ? undefined : await gameToContinue(app)) ?? (await latestUnfinished(app));
  if (saved === undefined) throw await noGameError(options, "unfinished", latestUnfinished);
  const opened = await resumeGame(app, saved);
  return { ...opened, notes: [...(await gamesNotLoaded(options, "unfinished")), ...opened.notes] };
}

/** The series that the player has chosen to go on to, if any. It is played under the name that the last one had. */
export async function openNext(
  { series, player }: OpenedSeries,
  options: MenuOptions,
  onProgress?: App["onProgress"],
): Promise<OpenedSeries | undefined> {
  if (series.goesOnTo === undefined) return undefined;
  const playingAs = givenName(series.getSnapshot().player);
  const next = await openSeries(appFor({ ...options, player: playingAs }, onProgress), series.goesOnTo);
  // A name that held for one series is not kept just because the next had it too.
  return playingAs === undefined ? next : { ...next, player };
}
