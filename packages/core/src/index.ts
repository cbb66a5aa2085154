export type { Board, GridBoard, LettersBoard, Mark, MarkedLetter } from "./board/board.ts";
export type { Fact } from "./board/facts.ts";
export { bundledGames, gameNamed, gameText, type OwnGames } from "./games/catalogue.ts";
export { defineGame, type GameSpec } from "./games/define-game.ts";
export type { CodeField, GameDefinition, GameLengths, GameRules, Histogram, NameRule } from "./games/definition.ts";
export type { FeedbackFunction, FeedbackKind } from "./games/feedback.ts";
export type {
  Game,
  GameJson,
  GameName,
  GameSetup,
  GameStatus,
  GameView,
  GuessResult,
  Refusal,
  RefusalCode,
} from "./games/game.ts";
export { HangmanGame, type HangmanOptions } from "./games/hangman/hangman-game.ts";
export { Learndle, type LearndleOptions } from "./games/learndle/learndle.ts";
export { Player } from "./games/learndle/player.ts";
export { restoreGame } from "./games/restore.ts";
export { NoWordError, type SuitabilityOptions, suitableWords } from "./games/suitability.ts";
export { TilesGame, type TilesOptions } from "./games/tiles/tiles-game.ts";
export type { GameOptions } from "./games/turns.ts";
export { WordGuessGame, type WordGuessOptions } from "./games/word-guess/word-guess-game.ts";
export type { GameRecord, RecordKeeper } from "./records/record.ts";
export type { ActionType, Command } from "./series/commands.ts";
export type { AnySeriesOptions, Puzzle, SeriesOptions } from "./series/options.ts";
export { Series } from "./series/series.ts";
export type { SeriesJson } from "./series/series-json.ts";
export type {
  Action,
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
export { parseWordList } from "./words/parse-word-list.ts";
export type { SeedOptions } from "./words/random.ts";
export type { WordEntry } from "./words/word-entry.ts";
export { WordGenerator } from "./words/word-generator.ts";
export type { Dictionary, Words } from "./words/word-input.ts";
export { WordLength } from "./words/word-length.ts";
export type { RewrittenEntry, SkippedEntry, WordGroup, WordList, WordListOptions } from "./words/word-list.ts";
