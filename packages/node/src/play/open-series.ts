import { type Puzzle, Series, type SeriesOptions } from "@wordgames/core";
import {
  DEFAULT_PLAYER_NAME,
  dailySetup,
  GAMES,
  localDay,
  NoWordError,
  parsePuzzleCode,
} from "@wordgames/core/internal";
import { DataError, UsageError } from "../errors.ts";
import { openStore } from "../store/store.ts";
import type { PlayRequest } from "./request.ts";
import { isEnglish, loadWords } from "./word-source.ts";

export interface OpenedSeries {
  readonly series: Series;
  /** Sentences to show before play, such as how many entries of a file were skipped. */
  readonly notes: readonly string[];
}

function dailyPuzzle({ game, daily, hard }: PlayRequest): Puzzle {
  const today = localDay(new Date());
  const day = typeof daily === "string" ? daily : today;
  if (day > today) throw new UsageError(`The puzzle for ${day} is not out yet: today is ${today}.`);
  return { setup: { ...dailySetup(game, day), hard }, daily: day };
}

function sharedPuzzle({ game }: PlayRequest, code: string): Partial<SeriesOptions> {
  const puzzle = parsePuzzleCode(code);
  if (puzzle === undefined) throw new UsageError("That is not a puzzle code. Check it for a slip or a missing part.");
  if (puzzle.game !== game) {
    throw new UsageError(`That code is for ${GAMES[puzzle.game].title}. Play it with the command "${puzzle.game}".`);
  }
  const english = isEnglish(puzzle.setup.lang);
  return {
    puzzle: { setup: puzzle.setup },
    ...(!english && { define: undefined }),
    ...(!(english && puzzle.checksGuesses) && { dictionary: undefined }),
  };
}

function firstGame(request: PlayRequest): Partial<SeriesOptions> {
  if (request.puzzle !== undefined) return sharedPuzzle(request, request.puzzle);
  if (request.daily !== undefined) return { puzzle: dailyPuzzle(request) };
  const { secret, twoPlayers, maxWrong, maxGuesses, evil, fair, hard } = request;
  return { secret, twoPlayers, maxWrongGuesses: maxWrong, maxGuesses, evil, fair, hard };
}

/** Throws a UsageError or a DataError if the request cannot be played. */
export async function openSeries(request: PlayRequest): Promise<OpenedSeries> {
  const { game, length, seed, json } = request;
  if (json && request.twoPlayers)
    throw new UsageError("--json asks no questions: give the word with --secret instead.");
  const { notes, ...source } = await loadWords(request);
  const keeper = request.save === false ? undefined : openStore();
  const player = request.player ?? (json ? DEFAULT_PLAYER_NAME : undefined);
  const options = { game, length, seed, player, keeper, ...source, ...firstGame(request) };
  try {
    const series = new Series(options);
    return { series, notes: [...notes, ...(keeper?.takeProblems() ?? [])] };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const isFileAtFault = error instanceof NoWordError && request.words && !length && !request.maxGuesses;
    throw isFileAtFault ? new DataError(error.message) : new UsageError(error.message);
  }
}
