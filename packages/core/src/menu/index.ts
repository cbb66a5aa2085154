export {
  type DailyEntry,
  dailyMenu,
  type MenuContext,
  type MenuEntry,
  type MenuStore,
  type MoreEntry,
  mainMenu,
} from "./menus.ts";
export { packOptions, packPuzzle } from "./pack-options.ts";
export {
  FIGURES,
  type Figure,
  type Look,
  type PlayerSettings,
  readSetting,
  type SettingChoice,
  type SettingName,
  type SettingRow,
  type SettingsOptions,
  settingRows,
} from "./settings.ts";
export {
  type GameChoices,
  lengthQuestion,
  type SetupChoice,
  type SetupOptions,
  type SetupQuestion,
  setupQuestions,
} from "./setup.ts";
export type { WordPack } from "./word-pack.ts";
