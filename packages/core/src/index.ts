export type { GameRules } from "./games/definition.ts";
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
export { TilesGame, type TilesOptions } from "./games/tiles/tiles-game.ts";
export { WordGuessGame, type WordGuessOptions } from "./games/word-guess/word-guess-game.ts";
export type { Puzzle, SeriesOptions } from "./series/options.ts";
export type { GameRecord, RecordKeeper } from "./series/record.ts";
export { Series } from "./series/series.ts";
export type {
  Action,
  Board,
  Fact,
  GridBoard,
  LettersBoard,
  Mark,
  MarkedLetter,
  Message,
  Outcome,
  Page,
  Round,
  SeriesErrorCode,
  SeriesPhase,
  SeriesSnapshot,
} from "./series/snapshot.ts";
export { HiddenWord } from "./words/hidden-word.ts";
export type { LanguageOptions } from "./words/language.ts";
export { parseWordList } from "./words/plain-text.ts";
export type { SeedOptions } from "./words/random.ts";
export type { WordEntry } from "./words/word-entry.ts";
export { WordGenerator } from "./words/word-generator.ts";
export { WordLength } from "./words/word-length.ts";
export type { SkippedEntry, WordList, WordListOptions } from "./words/word-list.ts";
