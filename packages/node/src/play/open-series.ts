import { type AnySeriesOptions, gameNamed, gameText, NoWordError, type Puzzle, Series } from "@wordgames/core";
import { dailyPuzzle, localDay } from "@wordgames/core/daily";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { parsePuzzleCode } from "@wordgames/core/sharing";
import { commandLineMessages } from "../cli/messages.ts";
import { DataError, UsageError } from "../errors.ts";
import { openStore } from "../store/store.ts";
import type { PlayRequest } from "./request.ts";
import { isEnglish, loadWords } from "./word-source.ts";

export interface OpenedSeries {
  readonly series: Series<string>;
  /** Sentences to show before play, such as how many entries of a file were skipped. */
  readonly notes: readonly string[];
}

type FirstGame = Partial<AnySeriesOptions<string>>;

function puzzleOfDay({ game, daily, hard }: PlayRequest): Puzzle {
  const today = localDay(new Date());
  const day = typeof daily === "string" ? daily : today;
  if (day > today) throw new UsageError(`The puzzle for ${day} is not out yet: today is ${today}.`);
  return dailyPuzzle(game, day, { hard });
}

function sharedPuzzle({ game }: PlayRequest, code: string): FirstGame {
  const says = commandLineMessages.sharing;
  const puzzle = parsePuzzleCode(code);
  if (puzzle === undefined) throw new UsageError(says.notACode);
  if (puzzle.game !== game) {
    throw new UsageError(
      `${says.codeOfOtherGame(gameText(puzzle.game).title)} Play it with the command "${puzzle.game}".`,
    );
  }
  return { puzzle, ...(!isEnglish(puzzle.setup.lang) && { define: undefined, dictionary: undefined }) };
}

function firstGame(request: PlayRequest): FirstGame {
  if (request.puzzle !== undefined) return sharedPuzzle(request, request.puzzle);
  if (request.daily !== undefined) return { puzzle: puzzleOfDay(request) };
  const { secret, twoPlayers, maxWrong, maxGuesses, evil, fair, hard } = request;
  return { secret, twoPlayers, maxWrongGuesses: maxWrong, maxGuesses, evil, fair, hard };
}

/** Throws a UsageError or a DataError if the request cannot be played. */
export async function openSeries(request: PlayRequest): Promise<OpenedSeries> {
  const { length, seed, json } = request;
  if (json && request.twoPlayers)
    throw new UsageError("--json asks no questions: give the word with --secret instead.");
  const { notes, ...source } = await loadWords(request);
  const keeper = request.save === false ? undefined : openStore();
  const player = request.player ?? (json ? DEFAULT_PLAYER_NAME : undefined);
  const game = gameNamed(request.game);
  const options = {
    game,
    length,
    seed,
    player,
    keeper,
    messages: commandLineMessages,
    ...source,
    ...firstGame(request),
  };
  try {
    const series = new Series(options);
    return { series, notes: [...notes, ...(keeper?.takeProblems() ?? [])] };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const isFileAtFault = error instanceof NoWordError && request.words && !length && !request.maxGuesses;
    throw isFileAtFault ? new DataError(error.message) : new UsageError(error.message);
  }
}
