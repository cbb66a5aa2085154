// What the apps in this repository share beyond the public names. It is no part of the library's contract.

export { dailySetup } from "./daily/daily-setup.ts";
export { englishAnswers } from "./en/answers.ts";
export { GAMES, isGameName, whyUnsuitable } from "./games/catalogue.ts";
export { DEFAULT_PLAYER_NAME } from "./games/learndle/player.ts";
export { giveHint, reviewGame, reviewMoves } from "./series/coach.ts";
export { addDays, isDay, localDay, weekday } from "./series/dates.ts";
export { NoWordError } from "./series/dealer.ts";
export { dailyId } from "./series/dealt-game.ts";
export { type GameResult, resultOf } from "./series/game-result.ts";
export { type GameSummary, gamesByPlayer, summarize } from "./series/game-summary.ts";
export { playerProblem } from "./series/options.ts";
export { playerKey } from "./series/player-key.ts";
export { parsePuzzleCode } from "./series/puzzle-code.ts";
export {
  type DayPlayed,
  deriveStatistics,
  type HistogramBin,
  type Statistics,
  type Tally,
} from "./series/statistics.ts";
export {
  histogramTitle,
  MISSED_WORDS_LABEL,
  missedWordsText,
  noGamesText,
  statisticsFigures,
} from "./series/statistics-wording.ts";
export {
  isStoredName,
  parseStoredRecord,
  RECORD_FORMAT,
  type RecordCheck,
  type StoredRecord,
} from "./series/stored-record.ts";
export { fairBank } from "./solver/bank/fair-bank.ts";
export { type EffortName, type PlayedGame, type SelfplayOptions, selfplay } from "./solver/selfplay.ts";
export { groupBy } from "./words/group-by.ts";
export { type Language, languageFor } from "./words/language.ts";
export { withoutMarker } from "./words/list-line.ts";
export { readPlainText } from "./words/plain-text.ts";
export { countText, plural } from "./words/plural.ts";
export { printable } from "./words/printable.ts";
export { checkWord } from "./words/word-entry.ts";
export { WordListBuilder } from "./words/word-list.ts";
