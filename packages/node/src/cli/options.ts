// Every option of the play commands, defined once for both front ends.
import type { GameDefinition, GameRules } from "@wordgames/core";
import { isDay } from "@wordgames/core/daily";
import { LEVELS } from "@wordgames/core/en";
import { playerProblem } from "@wordgames/core/records";
import { languageFor } from "@wordgames/core/words";
import { InvalidArgumentError, Option } from "commander";
import { wordFileOptions } from "../word-files/options.ts";

const WORD_SOURCES = ["words", "theme", "level", "secret", "twoPlayers", "puzzle", "daily"];
const CHOSEN_SECRET = ["secret", "twoPlayers", "puzzle"];
/** These deal one certain game, which no other option may bend. */
const FIXED_GAME = ["puzzle", "daily"];

export function wholeNumber(text: string): number {
  if (/^\d{1,6}$/.test(text) && Number(text) >= 1) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 999999.");
}

function languageTag(text: string): string {
  try {
    return languageFor(text).tag;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

function date(text: string): string {
  if (isDay(text)) return text;
  throw new InvalidArgumentError("Give a real date, written as YYYY-MM-DD.");
}

export function playerName(text: string): string {
  const problem = playerProblem(text);
  if (problem) throw new InvalidArgumentError(problem);
  return text.trim();
}

function wordSource(flags: string, description: string): Option {
  const option = new Option(flags, description).helpGroup("Words (choose one):");
  return option.conflicts(WORD_SOURCES.filter((name) => name !== option.attributeName()));
}

function rule(flags: string, description: string, conflicts: string[]): Option {
  return new Option(flags, description).helpGroup("Rules:").conflicts(conflicts);
}

const VARIATIONS: Readonly<Record<keyof GameRules, () => Option>> = {
  maxWrongGuesses: () =>
    rule("--max-wrong <n>", "lose at this many wrong guesses (7)", FIXED_GAME).argParser(wholeNumber),
  maxGuesses: () =>
    rule("--max-guesses <n>", "allow this many guesses, right or wrong", FIXED_GAME).argParser(wholeNumber),
  evil: () => rule("--evil", "choose no word, and dodge every guess", [...CHOSEN_SECRET, "daily"]),
  fair: () => rule("--fair", "show a bank of words that holds the secret and can be solved", CHOSEN_SECRET),
  hard: () => rule("--hard", "letters that you find must be used in later guesses", ["puzzle"]),
};

export const playerOption = (): Option =>
  new Option("--player <name>", 'whose games these are (default: "player")').argParser(playerName);

export const langOption = (): Option =>
  new Option("--lang <tag>", "the words' language, such as fr or es").argParser(languageTag);

const wordsOption = (): Option => wordSource("--words <file>", "your own list: text, CSV, xlsx, docx, JSON and more");

function commonOptions(): Option[] {
  return [
    ...wordFileOptions(),
    langOption().conflicts(FIXED_GAME),
    new Option("--seed <text>", "deal the same games every time").conflicts(FIXED_GAME),
    playerOption(),
    new Option("--no-save", "keep no record of these games"),
  ];
}

export function menuOptions(): Option[] {
  return [new Option(wordsOption().flags, "use your own list in the menu's games"), ...commonOptions()];
}

export function playOptions(game: GameDefinition): Option[] {
  const guesses = (): Option => rule("--guesses <file>", "the words that count as guesses", FIXED_GAME);
  return [
    ...game.options.map((name) => VARIATIONS[name]()),
    ...(game.takesDictionary ? [guesses()] : []),
    rule("--length <n>", "deal only words of this length", FIXED_GAME).argParser(wholeNumber),
    wordsOption(),
    wordSource("--theme <name>", 'a bundled theme: see "wordgames words themes"'),
    wordSource("--level <level>", "how common the bundled words are").choices(LEVELS),
    wordSource("--secret <word>", "play this word"),
    wordSource("--two-players", "one types a hidden secret, the other guesses"),
    wordSource("--puzzle <code>", "play the game that a friend shared"),
    ...(game.hasDaily ? [wordSource("--daily [date]", "today's puzzle, or that of YYYY-MM-DD").argParser(date)] : []),
    ...commonOptions(),
  ];
}
