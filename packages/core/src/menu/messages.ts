import type { GameStatus } from "../engine/game.ts";
import type { Level } from "../packs/word-pack.ts";
import { plural } from "../words/plural.ts";
import type { Labelled } from "../words/sentences.ts";

/** What the menus offer. */
export interface MenuMessages {
  resume(title: string): Labelled;
  readonly daily: Labelled;
  readonly statistics: Labelled;
  player(name: string): Labelled;
  readonly practise: Labelled;
  readonly history: Labelled;
  readonly coach: Labelled;
  readonly report: Labelled;
  readonly settings: Labelled;
  /** Of a list's words, `count` have the game's usual length. */
  usualLength(length: number, count: number, listSize: number): Labelled;
  anyLength(count: number, listSize: number): Labelled;
  readonly dailyStatus: Readonly<Record<GameStatus | "new", string>>;
  readonly questions: Readonly<Record<"mode" | "theme" | "level" | "length", string>>;
  readonly modes: Readonly<Record<"classic" | "fair" | "hard" | "evil" | "twoPlayers", Labelled>>;
  readonly anyTheme: Labelled;
  themeSummary(words: number): string;
  readonly levels: Readonly<Record<Level, Labelled>>;
}

export const menuMessages: MenuMessages = {
  resume: (title) => ({ label: "Continue", summary: `Go on with your game of ${title}` }),
  daily: { label: "Today's puzzles", summary: "The same for everyone, once a day" },
  statistics: { label: "Statistics", summary: "Your wins, streaks and most missed words" },
  player: (name) => ({ label: "Player", summary: `Playing as "${name}": change who is playing` }),
  practise: { label: "Practise", summary: "Spell the words that you have missed" },
  history: { label: "History", summary: "Go through a past game with the coach" },
  coach: { label: "Coach", summary: "Help with a puzzle that you are playing elsewhere" },
  report: { label: "Class report", summary: "See how each pupil did on each word" },
  settings: { label: "Settings", summary: "Languages, the figure, hard mode and the display" },
  usualLength: (length, count, listSize) => ({
    label: `${length} letters`,
    summary: `Plays ${count} of the list's ${plural(listSize, "word")}`,
  }),
  anyLength: (count, listSize) => ({
    label: "Each word's own",
    summary: `Plays ${count} of the list's ${plural(listSize, "word")}`,
  }),
  dailyStatus: { new: "Not played yet", playing: "Continue", won: "Won", lost: "Lost", quit: "Given up" },
  questions: { mode: "Mode", theme: "Theme", level: "Level", length: "Length" },
  modes: {
    classic: { label: "Classic", summary: "The standard rules" },
    fair: { label: "Fair", summary: "A bank of words holds the secret, and can always be solved" },
    hard: { label: "Hard", summary: "Letters that you find must be used in later guesses" },
    evil: { label: "Evil", summary: "No word is chosen: the game dodges your guesses" },
    twoPlayers: { label: "Two players", summary: "A match: take turns at setting the word" },
  },
  anyTheme: { label: "Any", summary: "Words of every kind" },
  themeSummary: (words) => `${plural(words, "word")} with clues`,
  levels: {
    normal: { label: "Normal", summary: "Everyday words" },
    easy: { label: "Easy", summary: "Only the most common words" },
    hard: { label: "Rare", summary: "Less common words" },
  },
};
