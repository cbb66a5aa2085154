import { folderOf } from "../languages.ts";

/** The text UI's own sentences. A translation of this type cannot leave one out. Commands such as `/undo` stay as they are. */
export interface TextUiTexts {
  warning(text: string): string;
  readonly play: {
    gameNumber(title: string, number: number): string;
    playingAs(player: string): string;
    commands(commands: string): string;
    /** Stands after `/solve`. */
    readonly wholeWord: string;
    meaning(definition: string): string;
    readonly anyLength: string;
  };
  readonly board: {
    word(drawn: string): string;
    letters(count: number): string;
    readonly hiddenLetter: string;
    wordLength(count: number): string;
    readonly legend: string;
    bank(words: string): string;
    absent(letters: string): string;
  };
  readonly menu: {
    readonly moreWays: { readonly label: string; readonly summary: string };
    readonly game: string;
    chooseOrQuit(count: number): string;
    chooseOrBack(count: number): string;
    readonly notOffered: string;
    knownPlayers(names: string): string;
    readonly askName: string;
  };
  readonly statistics: {
    readonly everyone: string;
  };
  readonly history: {
    readonly earlier: { readonly label: string; readonly summary: string };
    readonly howToChoose: string;
  };
  readonly report: {
    readonly noGames: string;
    cut(words: number): string;
  };
  readonly coach: {
    readonly rowRules: Readonly<Record<"in-place" | "right-or-elsewhere" | "occurrences", string>>;
    title(game: string): string;
    readonly commands: string;
    askRow(row: number): string;
    askFeedback(guess: string): string;
    readonly askPattern: string;
    readonly askMissed: string;
    missed(letters: string): string;
    readonly notKept: string;
    readonly nothingToUndo: string;
  };
}

const letters = (count: number): string => `${count} ${count === 1 ? "letter" : "letters"}`;

export const englishTexts: TextUiTexts = {
  warning: (text) => `Warning: ${text}`,
  play: {
    gameNumber: (title, number) => `${title}, game ${number}`,
    playingAs: (player) => `(playing as ${player})`,
    commands: (commands) => `Commands: ${commands}`,
    wholeWord: "WORD",
    meaning: (definition) => `Meaning: ${definition}`,
    anyLength: "To play each word of the list at its own length, add --any-length.",
  },
  board: {
    word: (drawn) => `Word: ${drawn}`,
    letters,
    hiddenLetter: "_ is a hidden letter",
    wordLength: (count) => `The word has ${letters(count)}.`,
    legend: "(G right, Y elsewhere, - absent)",
    bank: (words) => `Bank: ${words}`,
    absent: (absent) => `Not in the word: ${absent}`,
  },
  menu: {
    moreWays: { label: "More ways", summary: "Fair Learndle, evil games, two players, themes, levels" },
    game: "Game",
    chooseOrQuit: (count) => `Choose 1 to ${count}, or q to quit`,
    chooseOrBack: (count) => `Choose 1 to ${count}, or q to go back`,
    notOffered: "That is not on the menu.",
    knownPlayers: (names) => `Players so far: ${names}`,
    askName: "Your name",
  },
  statistics: {
    everyone: "For every player's games: wordgames stats --all",
  },
  history: {
    earlier: { label: "Earlier", summary: "The games before these" },
    howToChoose: "To go through one, give its number: wordgames review 1",
  },
  report: {
    noGames: "No game has been finished on those words and dates.",
    cut: (words) =>
      `Only the hardest ${words} fit here. --words and --since narrow the report, and --csv has them all.`,
  },
  coach: {
    rowRules: {
      "right-or-elsewhere": "Type each guess and its colours (G right, Y elsewhere, - absent), as in: crane -Y--G",
      "in-place": "Type each guess and the letters that were in place, as in: queues _u__e_",
      occurrences: "Type the word so far, as in _a__e, and then any wrong letters. Enter alone changes nothing.",
    },
    title: (game) => `Coach for ${game}`,
    commands: "/undo  /words (all that fit)  /quit",
    askRow: (row) => `Row ${row}`,
    askFeedback: (guess) => `What "${guess}" showed`,
    askPattern: "The word so far",
    askMissed: "New wrong letters",
    missed: (missed) => `Wrong letters: ${missed}`,
    notKept: "That was not kept: type it again, or /undo an earlier one.",
    nothingToUndo: "There is nothing to undo.",
  },
};

/** These sentences in a language, or in English if that is not bundled. */
export async function loadTexts(tag: string | undefined): Promise<TextUiTexts> {
  const folder = folderOf(tag);
  return folder === undefined ? englishTexts : (await import(`../${folder}/texts/text-ui.ts`)).texts;
}
