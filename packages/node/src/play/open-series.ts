import { type AnySeriesOptions, gameNamed, gameText, NoWordError, type Puzzle, Series } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import { lengthQuestion, packPuzzle, type SetupChoice, type SetupQuestion } from "@wordgames/core/menu";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { parsePuzzleCode } from "@wordgames/core/sharing";
import { DataError, UsageError } from "../errors.ts";
import { type LanguageChoice, messagesFor } from "../languages.ts";
import { openStore, type Store } from "../store/store.ts";
import type { PlayRequest } from "./request.ts";
import { dictionaryLengths, lexiconOf, loadWords, requirePack, type WordSource } from "./word-source.ts";

export interface OpenedSeries {
  readonly series: Series<string>;
  /** Sentences to show before play, such as how many entries of a file were skipped. */
  readonly notes: readonly string[];
}

export interface PreparedSeries {
  /** The offer to play each word at its own length, if the game would otherwise leave some of a list out. */
  readonly question?: SetupQuestion;
  /** Deals the first game, given the `change` of the choice that was made. */
  open(answer?: SetupChoice["change"]): OpenedSeries;
}

/** What a front end hears of as it happens. */
export type Listeners = Pick<AnySeriesOptions, "onProgress">;

function puzzleOfCode(code: string, choice: LanguageChoice): Puzzle & { readonly game: string } {
  const puzzle = parsePuzzleCode(code);
  if (puzzle === undefined) throw new UsageError(messagesFor(choice).sharing.notACode);
  return puzzle;
}

/** The game that a puzzle code is for. Throws a UsageError if it is no code. */
export function gameOfCode(code: string, choice: LanguageChoice = {}): string {
  return puzzleOfCode(code, choice).game;
}

function sharedPuzzle(request: PlayRequest, code: string): Puzzle {
  const puzzle = puzzleOfCode(code, request);
  if (puzzle.game === request.game) return puzzle;
  const messages = messagesFor(request);
  const problem = messages.sharing.codeOfOtherGame(gameText(puzzle.game, { messages }).title);
  throw new UsageError(`${problem} Play it with the command "${puzzle.game}".`);
}

async function puzzleOfDay(request: PlayRequest, keeper: Store | undefined): Promise<Puzzle> {
  const { game, daily, player = DEFAULT_PLAYER_NAME } = request;
  const today = localDay(new Date());
  const day = typeof daily === "string" ? daily : today;
  if (day > today) throw new UsageError(`The puzzle for ${day} is not out yet: today is ${today}.`);
  const pack = await requirePack(request);
  // Only a player who asks for hard mode now need be told that it is too late.
  const hard = request.hard ?? (prefersHard(request) && !keeper?.findDaily(player, game, day, pack.lang));
  return packPuzzle(pack, game, day, { hard: hard || undefined });
}

function prefersHard({ game, prefers }: PlayRequest): boolean {
  return prefers?.hard === true && gameNamed(game).options.includes("hard");
}

function ownRules(request: PlayRequest): Partial<AnySeriesOptions<string>> {
  const { secret, twoPlayers, maxWrong, maxGuesses, evil, fair, hard = prefersHard(request) } = request;
  return { secret, twoPlayers, maxWrongGuesses: maxWrong, maxGuesses, evil, fair, hard: hard || undefined };
}

async function wordsToDeal(request: PlayRequest, puzzle: Puzzle | undefined): Promise<WordSource> {
  if (puzzle) {
    // A game that is dealt already brings its own language, and its own rule for accents.
    const { lang = "en", ownLetters } = puzzle.setup;
    const lexicon = await lexiconOf({ lang, ownLetters }, dictionaryLengths(request));
    return { ...(await loadWords({ ...request, lang })), ...lexicon, lang, ownLetters };
  }
  const source = await loadWords(request);
  return request.practise ? (await import("./practice.ts")).dueWords(request, source) : source;
}

function startSeries(options: AnySeriesOptions<string>, request: PlayRequest): Series<string> {
  try {
    return new Series(options);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const isFileAtFault = error instanceof NoWordError && request.words && !request.length && !request.maxGuesses;
    throw isFileAtFault ? new DataError(error.message) : new UsageError(error.message);
  }
}

/** Reads the words, and deals nothing yet. It and `open` throw a UsageError or a DataError for what cannot be played. */
export async function prepareSeries(request: PlayRequest, listeners: Listeners = {}): Promise<PreparedSeries> {
  const { game, length, seed, json, practise } = request;
  if (json && request.twoPlayers)
    throw new UsageError("--json asks no questions: give the word with --secret instead.");
  const keeper = request.save === false ? undefined : openStore();
  const shared = request.puzzle === undefined ? undefined : sharedPuzzle(request, request.puzzle);
  const puzzle = request.daily === undefined ? shared : await puzzleOfDay(request, keeper);
  const { notes, ...source } = await wordsToDeal(request, puzzle);
  const messages = messagesFor(request);
  // A word that is due is dealt whatever its length.
  const anyLength = request.anyLength ?? (practise && length === undefined ? true : undefined);
  const options = {
    game: gameNamed(game),
    length,
    seed,
    player: request.player ?? (json ? DEFAULT_PLAYER_NAME : undefined),
    keeper,
    messages,
    ...listeners,
    ...source,
    ...(puzzle ? { puzzle } : ownRules(request)),
  };
  const mayAsk = !json && source.listName !== undefined && length === undefined && anyLength === undefined;
  return {
    question: mayAsk ? lengthQuestion(game, source.words, { lang: source.lang, messages }) : undefined,
    open(answer = { anyLength }) {
      const series = startSeries({ ...options, anyLength: answer.anyLength }, request);
      return { series, notes: [...notes, ...(keeper?.takeProblems() ?? [])] };
    },
  };
}

/** Opens a series with no question asked. Throws as `prepareSeries` does. */
export async function openSeries(request: PlayRequest, listeners: Listeners = {}): Promise<OpenedSeries> {
  return (await prepareSeries(request, listeners)).open();
}
