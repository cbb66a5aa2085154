export { type DailyEntry, dailyMenu, type MenuContext, type MenuEntry, type MenuStore, mainMenu } from "./menus.ts";
export {
  type GameChoices,
  packOptions,
  packPuzzle,
  type SetupChoice,
  type SetupOptions,
  type SetupQuestion,
  setupQuestions,
} from "./setup.ts";
export type { WordPack } from "./word-pack.ts";
