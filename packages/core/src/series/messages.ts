import { type CoachSections, coachSections } from "../coach/messages.ts";
import { gameSections, type TitleParts } from "../engine/messages.ts";
import { type SharingMessages, sharingMessages } from "../sharing/messages.ts";
import { type StatisticsMessages, statisticsMessages } from "../statistics/messages.ts";
import { plural } from "../words/plural.ts";
import type { ActionType } from "./snapshot.ts";

/** The flow of play: what is asked, what is offered, and how a series opens and closes. */
export interface SeriesMessages {
  title(parts: TitleParts): string;
  welcome(title: string): string;
  readonly askLetter: string;
  askWord(length: number): string;
  readonly askSpelling: string;
  /** While a word that has no clue is shown. */
  readonly askReady: string;
  /** The question of such a word. */
  readonly wordShown: string;
  /** The question of a dictation. */
  readonly listen?: string;
  /** After a win in a quiz without the capitals that the word needs. */
  needsCapital?(written: string): string;
  /** After a win in a quiz with another spelling than the one that is then shown. */
  alsoRight?(typed: string): string;
  readonly askSecret: string;
  readonly askClue: string;
  readonly askAgain: string;
  /** What is taken for yes and for no, in lower case, besides `y` and `n`. A yes of one letter is the one offered. */
  readonly yes: readonly string[];
  readonly no: readonly string[];
  readonly notYesOrNo: string;
  readonly twoPlayers: string;
  readonly alreadyPlayed: string;
  readonly tooLateForHard: string;
  readonly resumed: string;
  readonly playedElsewhere: string;
  clue(clue: string): string;
  readonly noClue: string;
  readonly noEvilClue: string;
  readonly noHint: string;
  /** A word or two for each thing that the player can do. */
  readonly actions: Readonly<Record<ActionType | "leave", string>>;
  unknownCommand(commands: readonly string[]): string;
  helpTitle(title: string): string;
  readonly helpHeadings: readonly [command: string, meaning: string];
  readonly help: Readonly<Record<"solve" | "clue" | "hint" | "give-up" | "review" | "share", string>>;
  readonly helpFooter: string;
  /** Follows the footer, in a game that offers a clue or a hint. */
  readonly helpAssists: string;
  readonly gaveUp: string;
  readonly lost: string;
  wonWithWords(attempts: number): string;
  wonWithLetters(guesses: number): string;
  /** In a game that scores by word. */
  foundAll?(words: number): string;
  foundSome?(found: number, words: number): string;
  reveal(secrets: readonly string[]): string;
  score(score: number): string;
  readonly assisted: string;
  notSaved(cause: string): string;
  /** The player is undefined if they have given no name. A front end may add how it resumes a game. */
  gameSaved(player: string | undefined): string;
  placeSaved(player: string | undefined): string;
  highestScore(score: number): string;
  farewell(player: string | undefined): string;
}

const seriesMessages: SeriesMessages = {
  title: gameSections.series.title,
  welcome: (title) => `Welcome to ${title}!`,
  askLetter: "Guess a letter",
  askWord: (length) => `Guess the ${length}-letter word`,
  askSpelling: "Spell the word",
  askReady: "Look at the word, then press Enter",
  wordShown: "Type the word you just saw",
  listen: "Listen to the word",
  needsCapital: (written) => `Remember the capital letter: ${written}`,
  alsoRight: (typed) => `"${typed}" is right too.`,
  askSecret: "Type a secret word (it stays hidden)",
  askClue: 'You can add a clue, like this: "otter: it swims".',
  askAgain: "Play again?",
  yes: ["yes"],
  no: ["no", "q", "quit"],
  notYesOrNo: "Type y to keep playing, or n to stop.",
  twoPlayers: "One player types a secret word while the other looks away.",
  alreadyPlayed: "You have played this puzzle already. Here is how it went.",
  tooLateForHard: "You started this puzzle without hard mode, so it stays off.",
  resumed: "Welcome back. Here is your game as you left it.",
  playedElsewhere: "You played this game in another window too, so that guess did not count. Here is the game now.",
  clue: (clue) => `Clue: ${clue}`,
  noClue: "There is no clue for this word.",
  noEvilClue: "There is no clue, because an evil game has not chosen a word.",
  noHint: "There is no hint, because the coach knows no words in this alphabet.",
  actions: {
    help: "rules",
    clue: "clue",
    hint: "hint",
    "give-up": "give up",
    "play-again": "play again",
    stop: "stop",
    leave: "leave",
    review: "review",
    share: "share",
  },
  unknownCommand: (commands) => `That command does not work here. Try ${commands.join(", ")}.`,
  helpTitle: (title) => `How to play ${title}`,
  helpHeadings: ["Command", "What it does"],
  help: {
    solve: "Tries the whole word: type it after /solve",
    clue: "Shows what the word means",
    hint: "Gives a small hint. Ask again for a bigger one",
    "give-up": "Gives up this game",
    review: "After a game: the coach looks at your guesses",
    share: "After a game: a result to send to a friend (or /share plain)",
  },
  helpFooter: "If the game does not accept a guess, you lose nothing.",
  helpAssists: "If you take a clue or a hint, your result says that you had help.",
  gaveUp: "You gave up.",
  lost: "You lost.",
  wonWithWords: (attempts) => `You won in ${plural(attempts, "try", "tries")}!`,
  wonWithLetters: (guesses) => `You won! You completed the word in ${plural(guesses, "guess", "guesses")}.`,
  foundAll: (words) => (words === 1 ? "You got the word!" : `You got all ${words} words!`),
  foundSome: (found, words) => `You got ${found} of ${plural(words, "word")}.`,
  reveal: (secrets) => `The ${secrets.length > 1 ? "words were" : "word was"} "${secrets.join('", "')}".`,
  score: (score) => `Score: ${score}`,
  assisted: "You had help from a clue or a hint.",
  notSaved: (cause) => `This game could not be saved: ${cause}`,
  gameSaved: () => "Your game is saved.",
  placeSaved: () => "Your place in the list is saved.",
  highestScore: (score) => `Your highest score: ${score}`,
  farewell: (player) => (player === undefined ? "Thanks for playing!" : `Thanks for playing, ${player}!`),
};

/** The sections of the catalogue that a series uses. */
export interface SeriesSections extends CoachSections {
  readonly series: SeriesMessages;
  readonly sharing: SharingMessages;
  readonly statistics: StatisticsMessages;
}

export const seriesSections: SeriesSections = {
  ...coachSections,
  series: seriesMessages,
  sharing: sharingMessages,
  statistics: statisticsMessages,
};
