export { defineGame, type GameSpec } from "./engine/define-game.ts";
export type {
  CodeField,
  Dealing,
  GameDefinition,
  GameLengths,
  GameRules,
  Histogram,
  NameRule,
  WordOutcome,
} from "./engine/definition.ts";
export type { FeedbackFunction, FeedbackKind } from "./engine/feedback.ts";
export type {
  Directions,
  Game,
  GameJson,
  GameName,
  GameSetup,
  GameStatus,
  GameView,
  GuessResult,
  Puzzle,
  Refusal,
  RefusalCode,
  Remark,
} from "./engine/game.ts";
export type {
  AnyBoard,
  Board,
  Fact,
  GridBoard,
  LettersBoard,
  Mark,
  MarkedLetter,
  QuizBoard,
  RackBoard,
  SeveralBoards,
} from "./engine/shapes.ts";
export type {
  CrosswordBoard,
  CrosswordEntry,
  CrosswordSquare,
  SearchBoard,
  SearchEntry,
  Square,
} from "./engine/square-boards.ts";
export { NoWordError, type SuitabilityOptions } from "./engine/suitability.ts";
export type { GameOptions } from "./engine/turns.ts";
export { bundledGames, gameNamed, gameText, type OwnGames } from "./games/catalogue.ts";
export { HangmanGame, type HangmanOptions } from "./games/hangman/hangman-game.ts";
export { Learndle, type LearndleOptions } from "./games/learndle/learndle.ts";
export { Player } from "./games/learndle/player.ts";
export { restoreGame } from "./games/restore.ts";
export { suitableWords } from "./games/suitable-words.ts";
export { TilesGame, type TilesOptions } from "./games/tiles/tiles-game.ts";
export { WordGuessGame, type WordGuessOptions } from "./games/word-guess/word-guess-game.ts";
export { parseWordList } from "./lists/parse-word-list.ts";
export { WordGenerator } from "./lists/word-generator.ts";
export type { Dictionary, Words } from "./lists/word-input.ts";
export type { RewrittenEntry, SkippedEntry, WordGroup, WordList, WordListOptions } from "./lists/word-list.ts";
export type { RecordKeeper } from "./records/keeper.ts";
export type { GameRecord } from "./records/record.ts";
export type { Command } from "./series/commands.ts";
export { dailyPuzzleFrom } from "./series/list-daily.ts";
export type { AnySeriesOptions, SeriesOptions } from "./series/options.ts";
export { Series } from "./series/series.ts";
export type { SeriesJson } from "./series/series-json.ts";
export type {
  Action,
  ActionType,
  Message,
  Outcome,
  Page,
  Round,
  SeriesErrorCode,
  SeriesPhase,
  SeriesSnapshot,
} from "./series/snapshot.ts";
export { HiddenWord } from "./words/hidden-word.ts";
export type { LanguageOptions, LetterRules } from "./words/language.ts";
export type { SeedOptions } from "./words/random.ts";
export type { WordEntry } from "./words/word-entry.ts";
export { WordLength } from "./words/word-length.ts";
