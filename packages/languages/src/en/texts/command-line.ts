import { entries, games, words } from "../counts.ts";

/** What the command line adds to the library's sentences: those that name a flag, a command or a file. */
export const texts = {
  /** Follows a lost game of Learndle. */
  tryFair: "You need some luck in Learndle. In Fair Learndle (--fair, or the menu), you can always win.",
  /** Follows the sentence that no word has the length asked for. */
  lengthOption: "Choose it with --length.",
  /** Follows a sentence that a game is not loaded. */
  pluginOption: "To load it, add --plugin FILE.",
  /** Follows the sentence that a game has a daily puzzle only from a list. */
  listOptions: "Add --words FILE or --theme NAME.",
  notLoaded: (game: string): string => `A saved game of "${game}" is kept, but that game is not loaded.`,
  gameSaved: (command: string): string => `Your game is saved. To finish it, type "${command}".`,
  placeSaved: (command: string): string =>
    `Your place in the list is saved. To continue, type "${command}" or use the menu.`,
  offerRealWords: "Any letters count as a guess. To allow only real words, add --real-words.",
  othersHaveOne: (players: readonly string[]): string =>
    `To choose another player (${players.join(", ")}), add --player NAME.`,
  fewerGames: (player: string, count: number): string =>
    `The games of "${player}" go up to number ${count}. To see them: review --list`,
  /** `bundled` has each language as its tag and its name. */
  noWordsIn: (lang: string, bundled: readonly string[]): string =>
    `The games have no words in the language "${lang}". They have ${bundled.join(", ")}. To use your own list, add --words FILE.`,
  voice: {
    labels: { usual: "again", slow: "slower" },
    help: { usual: "Says the word again", slow: "Says the word more slowly" },
    noProgram:
      "There is no voice to say the words. To get one, install espeak-ng (on Debian or Ubuntu: sudo apt install espeak-ng). You can play without it.",
    noSound: (program: string): string =>
      `The voice cannot be heard. Check the sound, and try this command: ${program} hello. You can play without it.`,
    noLanguage: {
      "espeak-ng": (language: string): string =>
        `espeak-ng has no voice for ${language}. A newer espeak-ng may have one. You can play without it.`,
      say: (language: string): string =>
        `This Mac has no voice for ${language}. Add one in System Settings, Accessibility, Spoken Content. You can play without it.`,
    },
  },
  settingsUnreadable: (path: string, cause: string): string =>
    `The settings in ${path} cannot be read: ${cause}. The normal settings are used instead.`,
  settingsDamaged: (path: string): string =>
    `The settings file ${path} is damaged. It was left as it is, and the normal settings are used instead.`,
  settingIgnored: (path: string, problem: string): string => `A setting in ${path} was skipped. ${problem}`,
  settingsSetAside: (path: string): string => `The damaged settings file is kept as ${path}.`,
  settingsNotSaved: (path: string, cause: string): string => `The setting cannot be saved in ${path}: ${cause}.`,
  /** Why a file cannot be read or written. Each is the `cause` in another sentence. */
  causes: {
    forbidden: "you do not have permission",
    busy: "another program is using the file",
    readOnly: "the disk is read-only",
    diskFull: "the disk is full",
    quotaFull: "your share of the disk is full",
    tooLarge: "the file would be too big",
    fileInTheWay: "there is a file where a folder should be",
    folderInTheWay: "there is a folder where a file should be",
    folderNotMade: "the folder cannot be made",
    noFolder: "its folder does not exist",
    changed: "it changed while it was being read",
  },
  notWritten: (path: string, cause: string): string => `"${path}" cannot be written: ${cause}.`,
  dataFolder: {
    unreadable: (path: string, cause: string): string => `The saved games in ${path} cannot be read: ${cause}.`,
    cannotSave: (path: string, cause: string): string => `Games cannot be saved in ${path}: ${cause}.`,
    listLost: (path: string): string => `The saved word list ${path} is lost or damaged.`,
    idTaken: (path: string): string => `One game was not added, because ${path} is a different game.`,
    /** `why` is one of the next four. */
    skipped: (path: string, why: string): string => `The saved game ${path} ${why}. It was skipped, and left as it is.`,
    isDamaged: (fault: string): string => `is damaged (${fault})`,
    isNewer: "is from a newer version of wordgames",
    isUnreadable: (cause: string): string => `cannot be read (${cause})`,
    isUnplayable: (cause: string): string => `cannot be replayed (${cause})`,
    faults: {
      empty: "it is empty",
      "not-json": "it is not valid JSON",
      "not-a-record": "it is not a saved game",
      "wrong-id": "its id does not match the name of the file",
      "no-result": "it has no result",
      "early-result": "it has a result but is not finished",
    },
    badField: (field: string): string => `"${field}" is missing or wrong`,
    /** Heads a list of games, each with how it stands. */
    stillUnsaved: (path: string, cause: string): string => `Still not saved in ${path}, because ${cause}:`,
    unfinished: "unfinished",
    endings: {
      won: (word: string): string => `"${word}" won`,
      lost: (word: string): string => `"${word}" lost`,
      quit: (word: string): string => `"${word}" given up`,
    },
  },
  notAnAnswer: (yes: string, no: string): string => `Type ${yes} for yes, or ${no} for no.`,
  playersCommand: {
    needsYes: (player: string): string => `Deleting "${player}" removes all of their games. To go ahead, add --yes.`,
    askReplace: (path: string): string => `"${path}" already exists. Replace it?`,
    exported: (path: string): string =>
      `The games are in ${path}. To add them on another device, type "wordgames import FILE".`,
    mayBe: (name: string, player: string, command: string): string =>
      `If "${name}" and "${player}" are one person: ${command}`,
  },
  archive: {
    /** Follows the four games' names. */
    legend: "+ won, x lost, ~ started, . not played",
  },
  chooseFile: {
    label: "Word file",
    summary: "Play with your own list",
    inUse: (name: string): string => `Using ${name}`,
    prompt: "Type where the file is, or drag it here",
    orBundled: "Leave it empty to go back to the built-in words.",
    opened: (count: number, name: string): string => `The games now use the ${words(count)} in ${name}.`,
    closed: "The games now use the built-in words.",
  },
  puzzleCode: {
    label: "Puzzle code",
    summary: "Play a game that a friend sent you",
    prompt: "Paste the code, or the whole message",
    notFound: "There is no puzzle code in that. Check that you copied all of it.",
  },
  importCommand: {
    missing: (path: string): string => `"${path}" does not exist.`,
    unreadable: (path: string, cause: string): string => `"${path}" cannot be read: ${cause}.`,
    badArchive: (path: string): string => `"${path}" cannot be read. The archive is damaged, or too large to unpack.`,
    unreadableFolder: (path: string, cause: string): string => `The folder ${path} cannot be read: ${cause}.`,
    tooLarge: (path: string, megabytes: number): string =>
      `"${path}" cannot be imported. It must be an ordinary file of up to ${megabytes} MB.`,
    emptyFolder: (path: string): string =>
      `There are no saved games in "${path}". Choose the folder that has "players" and "lists" inside it.`,
    refused: {
      newer: (path: string): string =>
        `"${path}" was exported by a newer version of wordgames. Update this one to import it.`,
      damaged: (path: string): string =>
        `"${path}" is damaged, or part of it is missing. Please export the games again.`,
      other: (path: string): string =>
        `"${path}" has no games in it. You can import a text with result codes, an exported file, or a data folder. If it is a zip file, unpack it first.`,
    },
    skipped: (count: number, path: string): string =>
      `Skipped ${games(count)} in "${path}", either damaged or from a newer version of wordgames.`,
    /** Follows the note that games with no player's name are kept apart. */
    giveName: "To give them a name, add --as NAME.",
    inFile: (path: string, note: string): string => `"${path}": ${note}`,
    player: (name: string): string => `"${name}"`,
    renamed: (name: string, player: string): string => `"${name}" as "${player}"`,
    row: (path: string, who: string, added: number, there: number): string =>
      `${path}: ${who}, ${added} new, ${there} already there`,
    added: (count: number, there: number): string => `Added ${games(count)}. Already there: ${there}.`,
    wouldAdd: (count: number, there: number): string => `Would add ${games(count)}. Already there: ${there}.`,
  },
  wordFile: {
    cures: {
      phrases: "Use --phrases to make each line one entry.",
      columns: "Choose with --word-column and --clue-column.",
      group: "Pick one with --group.",
      lang: "Use --lang to name its language, as in --lang cs or --lang tr.",
    },
    skipped: (count: number, command: string): string =>
      `Skipped ${entries(count)} in the word file. To see why: ${command}`,
  },
};

export type CommandLineTexts = typeof texts;
