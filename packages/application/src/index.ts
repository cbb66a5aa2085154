// What a first game or menu needs. The other modules are subpaths, so that a front end can load them on demand.
export { type App, givenName, isSameName, type Ports, playerOf, today } from "./app.ts";
export { type Dailies, type DailyPuzzle, type Day, firstLeft, type PuzzleChoice, readDailies } from "./dailies.ts";
export { DataError, GameFault, NothingDue, PlayerError, UsageError } from "./errors.ts";
export { bundledGame, findGame, headingOf, titleOf } from "./games.ts";
export { hasWins, histogramTitle } from "./histogram.ts";
export type { HostedSeries, Next, Side, Snapshot } from "./hosted-series.ts";
export { formatDay, withDates } from "./locale.ts";
export { clueRowOf, MARK_SIGNS, marksOf } from "./marks.ts";
export {
  type Due,
  firstMenu,
  gameChoices,
  gameToContinue,
  type MenuEntry,
  type MoreKind,
  moreMenu,
  readStanding,
  type Standing,
} from "./menus.ts";
export { choosePlayer, meetPlayer } from "./naming.ts";
export { openSeries, type PreparedSeries, prepareSeries } from "./open.ts";
export type { LoadPack, Pack, PackNeeds } from "./packs.ts";
export { openAtPlace } from "./places.ts";
export { type Ask, type OpenQuestion, type Question, Questions } from "./questions.ts";
export {
  isOfList,
  type OwnList,
  type PlayRequest,
  PRACTICE,
  pastedPuzzle,
  requireGame,
  requirePuzzle,
  wantsHard,
} from "./request.ts";
export { resumeGame } from "./resume.ts";
export { CHOSEN_SECRET, FIXED_GAME, RULE_NAMES, RULES, type RuleName, type Rules, rulesOf } from "./rules.ts";
export { canContinue, hasPlayed, knownPlayers, latestUnfinished, type SavedGame, summaries } from "./saved-games.ts";
export { isNoWord, type OpenedSeries } from "./series.ts";
export type { Speaker, SpokenSeries } from "./speaker.ts";
export { type Conflict, resolveSave, type Store } from "./store.ts";
export { requirePack } from "./words.ts";
