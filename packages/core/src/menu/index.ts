export { packOptions, packPuzzle } from "../packs/pack-options.ts";
export type { WordPack } from "../packs/word-pack.ts";
export { FIGURES, type Figure, type Look, type PlayerSettings, type SettingName } from "../settings/player-settings.ts";
export {
  readSetting,
  type SettingChoice,
  type SettingRow,
  type SettingsOptions,
  settingRows,
} from "../settings/settings.ts";
export {
  type DailyEntry,
  dailyMenu,
  type MenuContext,
  type MenuEntry,
  type MenuStore,
  type MoreEntry,
  mainMenu,
} from "./menus.ts";
export {
  type GameChoices,
  lengthQuestion,
  type SetupChoice,
  type SetupOptions,
  type SetupQuestion,
  setupQuestions,
} from "./setup.ts";
