import { entries } from "../counts.ts";

/** What the command line adds to the library's sentences: those that name a flag, a command or a file. */
export const texts = {
  /** Follows a lost game of Learndle. */
  tryFair: "Learndle often takes luck. Fair Learndle (--fair, or the menu) can always be solved.",
  /** Follows the sentence that no word has the length asked for. */
  lengthOption: "The option is --length.",
  gameSaved: (command: string): string => `Your game is saved: "${command}" continues it.`,
  placeSaved: (command: string): string => `Your place in the list is saved: "${command}" or the menu continues it.`,
  othersHaveOne: (players: readonly string[]): string =>
    `For another player's (${players.join(", ")}), add --player NAME.`,
  fewerGames: (player: string, count: number): string =>
    `The games of "${player}" go up to number ${count}. To see them: review --list`,
  /** `bundled` has each language as its tag and its name. */
  noWordsIn: (lang: string, bundled: readonly string[]): string =>
    `No words are bundled for the language "${lang}", only for ${bundled.join(", ")}. For a list of your own, add --words FILE.`,
  settingsUnreadable: (path: string, cause: string): string =>
    `The settings in ${path} cannot be read: ${cause}. The usual ones apply.`,
  settingsDamaged: (path: string): string =>
    `The settings file ${path} is damaged. It is kept, and the usual settings apply.`,
  settingIgnored: (path: string, problem: string): string => `A setting in ${path} is passed over. ${problem}`,
  settingsSetAside: (path: string): string => `The damaged settings file is kept as ${path}.`,
  settingsNotSaved: (path: string, cause: string): string => `The setting cannot be kept in ${path}: ${cause}.`,
  wordFile: {
    /** Why a file cannot be opened. Each completes `aboutFile` of the word files' part. */
    unopened: {
      missing: "does not exist. Check the name and the folder.",
      folder: "is a folder. Name a word file inside it.",
      forbidden: "cannot be read: permission is denied. Change its permissions, or use a copy.",
      busy: "is in use by another program. Close it there, and try again.",
    },
    unreadable: (code: string): string => `cannot be read (${code}). Try a copy of it.`,
    cures: {
      phrases: "Use --phrases to make each line one entry.",
      columns: "Choose with --word-column and --clue-column.",
      group: "Pick one with --group.",
      lang: "Use --lang to name its language, as in --lang cs or --lang tr.",
    },
    skipped: (count: number, command: string): string =>
      `Skipped ${entries(count)} of the word file. To see why: ${command}`,
  },
};

export type CommandLineTexts = typeof texts;
