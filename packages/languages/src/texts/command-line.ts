import { folderOf } from "../languages.ts";

/** What the command line adds to the library's sentences: those that name a flag, a command or a file. */
export interface CommandLineTexts {
  /** Follows a lost game of Learndle. */
  readonly tryFair: string;
  /** Follows the sentence that no word has the length asked for. */
  readonly lengthOption: string;
  gameSaved(command: string): string;
  placeSaved(command: string): string;
  readonly noGame: Readonly<Record<"finished" | "unfinished", (player: string) => string>>;
  othersHaveOne(players: readonly string[]): string;
  nothingToReview(player: string): string;
  fewerGames(player: string, count: number): string;
  foundAndMissed(letter: string): string;
  /** `bundled` has each language as its tag and its name. */
  noWordsIn(lang: string, bundled: readonly string[]): string;
  settingsUnreadable(path: string, cause: string): string;
  settingsDamaged(path: string): string;
  settingIgnored(path: string, problem: string): string;
  settingsSetAside(path: string): string;
  settingsNotSaved(path: string, cause: string): string;
}

export const englishTexts: CommandLineTexts = {
  tryFair: "Learndle often takes luck. Fair Learndle (--fair, or the menu) can always be solved.",
  lengthOption: "The option is --length.",
  gameSaved: (command) => `Your game is saved: "${command}" or the menu continues it.`,
  placeSaved: (command) => `Your place in the list is saved: "${command}" or the menu continues it.`,
  noGame: {
    finished: (player) => `There is no finished game saved for "${player}".`,
    unfinished: (player) => `There is no unfinished game saved for "${player}".`,
  },
  othersHaveOne: (players) => `For another player's (${players.join(", ")}), add --player NAME.`,
  nothingToReview: (player) => `There is no game of "${player}" that the coach can go through.`,
  fewerGames: (player, count) => `The games of "${player}" go up to number ${count}. To see them: review --list`,
  foundAndMissed: (letter) => `"${letter}" is both in the word and among the wrong letters. Check them.`,
  noWordsIn: (lang, bundled) =>
    `No words are bundled for the language "${lang}", only for ${bundled.join(", ")}. For a list of your own, add --words FILE.`,
  settingsUnreadable: (path, cause) => `The settings in ${path} cannot be read: ${cause}. The usual ones apply.`,
  settingsDamaged: (path) => `The settings file ${path} is damaged. It is kept, and the usual settings apply.`,
  settingIgnored: (path, problem) => `A setting in ${path} is passed over. ${problem}`,
  settingsSetAside: (path) => `The damaged settings file is kept as ${path}.`,
  settingsNotSaved: (path, cause) => `The setting cannot be kept in ${path}: ${cause}.`,
};

/** These sentences in a language, or in English if that is not bundled. */
export async function loadTexts(tag: string | undefined): Promise<CommandLineTexts> {
  const folder = folderOf(tag);
  return folder === undefined ? englishTexts : (await import(`../${folder}/texts/command-line.ts`)).texts;
}
