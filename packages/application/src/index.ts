// What a first game or menu needs. The other modules are subpaths, so that a front end can load them on demand.
export { type App, givenName, type Ports, playerOf, today } from "./app.ts";
export { DataError, NothingDue, PlayerError, UsageError } from "./errors.ts";
export { clueRowOf, MARK_SIGNS, marksOf } from "./marks.ts";
export { type DailyChoice, dailyChoices, firstMenu, gameToContinue } from "./menus.ts";
export { openSeries, type PreparedSeries, prepareSeries } from "./open.ts";
export type { LoadPack, Pack, PackNeeds } from "./packs.ts";
export {
  type OwnList,
  type PlayRequest,
  PRACTICE,
  pastedPuzzle,
  requireGame,
  requirePuzzle,
  wantsHard,
} from "./request.ts";
export { openAtPlace, resumeGame } from "./resume.ts";
export { CHOSEN_SECRET, FIXED_GAME, RULE_NAMES, RULES, type RuleName, type Rules, rulesOf } from "./rules.ts";
export { canContinue, knownPlayers, latestUnfinished, type SavedGame, summaries } from "./saved-games.ts";
export { isNoWord, nameToRemember, type OpenedSeries } from "./series.ts";
export { type Conflict, resolveSave, type Store } from "./store.ts";
export { requirePack } from "./words.ts";
