// Every option of the play commands, defined once for both front ends.
import {
  CHOSEN_SECRET,
  FIXED_GAME,
  RULE_NAMES,
  RULES,
  type RuleName,
  rulesOf,
  UsageError,
} from "@wordgames/application";
import { bundledGames, type GameDefinition } from "@wordgames/core";
import { isDay } from "@wordgames/core/daily";
import { LEVELS } from "@wordgames/core/en";
import { FIGURES } from "@wordgames/core/menu";
import { playerProblem } from "@wordgames/core/records";
import { languageFor } from "@wordgames/core/words";
import { findLanguage, LANGUAGES } from "@wordgames/languages";
import { Argument, type Command, InvalidArgumentError, Option } from "commander";
import { wordFileOptions } from "../word-files/options.ts";

const WORD_SOURCES = ["words", "theme", "level", "secret", "twoPlayers", "puzzle", "daily"];
/** A daily puzzle can be drawn from these. */
const DAILY_LISTS = ["words", "theme"];

export function wholeNumberUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,6}$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from 1 to ${most}.`);
  };
}

export const wholeNumber: (text: string) => number = wholeNumberUpTo(999_999);

function languageTag(text: string): string {
  try {
    return languageFor(text).tag;
  } catch (error) {
    throw new InvalidArgumentError((error as Error).message);
  }
}

const BUNDLED = LANGUAGES.map(({ lang }) => lang).join(", ");

function bundledLanguage(text: string): string {
  const language = findLanguage(text);
  if (language) return language.lang;
  throw new InvalidArgumentError(`There are messages in ${BUNDLED}.`);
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
  const own = option.attributeName();
  const goesWith = own === "daily" ? DAILY_LISTS : DAILY_LISTS.includes(own) ? ["daily"] : [];
  return option.conflicts(WORD_SOURCES.filter((name) => name !== own && !goesWith.includes(name)));
}

const RULE_FLAGS: Readonly<Record<RuleName, readonly [flags: string, description: string]>> = {
  maxWrongGuesses: ["--max-wrong <n>", "lose at this many wrong guesses (7)"],
  maxGuesses: ["--max-guesses <n>", "allow this many guesses, right or wrong"],
  evil: ["--evil", "the game keeps changing its word to dodge you"],
  fair: ["--fair", "show a few words to choose from, so that you can always win"],
  hard: ["--hard", "you must use every letter you have found"],
  strict: ["--strict", "count every mistake, even a capital letter or a different word"],
  dictation: ["--dictation", "only say each word, and show no clue"],
  directions: ["--directions <level>", "easy: across and down; normal: diagonally too; hard: backwards too"],
  cluesOnly: ["--clues", "list only the clues, and not the words"],
  realWords: ["--real-words", "with --words, refuse guesses that are not in the dictionary"],
  length: ["--length <n>", "use only words of this length"],
  anyLength: ["--any-length", "use the shorter and longer words too"],
};

const GUESSES_FLAG = "--guesses <file>";

/** Commander's conflicts cannot depend on a third option, and these rules suit a daily puzzle only if it is from a list. */
export function checkDailyRules(command: Command): void {
  const isGiven = (name: string): boolean => command.getOptionValue(name) !== undefined;
  if (!isGiven("daily") || DAILY_LISTS.some(isGiven)) return;
  const fixed = RULE_NAMES.filter((name) => RULES[name].excludes.includes("daily")).map((name) => RULE_FLAGS[name][0]);
  const given = command.options.find(
    (option) => [...fixed, GUESSES_FLAG].includes(option.flags) && isGiven(option.attributeName()),
  );
  if (given)
    throw new UsageError(`option '${given.flags}' cannot be used with option '--daily [date]' and the built-in words`);
}

function ruleOptions(game: GameDefinition): Option[] {
  const options = rulesOf(game).flatMap((name) => {
    const option = new Option(...RULE_FLAGS[name]).conflicts(RULES[name].excludes.filter((each) => each !== "daily"));
    if (name === "hard") return [option, new Option("--no-hard", "not in hard mode, whatever the settings say")];
    const { numbers, choices } = RULES[name];
    return numbers ? option.argParser(wholeNumber) : choices ? option.choices(choices) : option;
  });
  const guesses = new Option(GUESSES_FLAG, "the words that count as guesses").conflicts(["puzzle", "realWords"]);
  return [...options, ...(game.takesDictionary ? [guesses] : [])].map((option) => option.helpGroup("Rules:"));
}

export const playerOption = (): Option =>
  new Option("--player <name>", "who is playing (default: the player in the settings)").argParser(playerName);

export const langOption = (): Option =>
  new Option("--lang <tag>", `the words' language: ${BUNDLED}, or any for your own list`).argParser(languageTag);

export const uiLangOption = (): Option =>
  new Option("--ui-lang <tag>", "the language of the menus and messages").argParser(bundledLanguage);

export const jsonOption = (): Option => new Option("--json", "print JSON, for programs");

export const coachedGameArgument = (name: string): Argument =>
  new Argument(name).choices(bundledGames.filter(({ feedback }) => feedback).map((game) => game.name));

export const pluginOption = (): Option =>
  new Option("--plugin <file>", "add the games that this JavaScript module exports");

export const figureOption = (): Option =>
  new Option("--figure <figure>", "the picture that wrong guesses draw").choices(FIGURES);

export const speakOption = (): Option =>
  new Option("--speak", "say each word to spell aloud, with espeak-ng or macOS's say");

const puzzleOption = (): Option => wordSource("--puzzle <code>", "play the game that a friend shared");

const practiseOption = (): Option =>
  new Option("--practice, --practise", "practise the words you missed").conflicts([
    ...FIXED_GAME,
    ...CHOSEN_SECRET,
    "level",
    "evil",
    "fair",
  ]);

const wordsOption = (): Option => wordSource("--words <file>", "your own list: text, CSV, xlsx, docx, JSON and more");

const noSaveOption = (): Option => new Option("--no-save", "do not save these games");

function commonOptions(): Option[] {
  return [
    ...wordFileOptions(),
    langOption().conflicts("puzzle"),
    new Option("--seed <text>", "get the same games every time").conflicts(FIXED_GAME),
    playerOption(),
    noSaveOption(),
  ];
}

export function menuOptions(): Option[] {
  const { flags, description } = puzzleOption();
  return [
    new Option(wordsOption().flags, "use your own list in the menu's games"),
    new Option(flags, description).conflicts("words"),
    practiseOption(),
    figureOption(),
    speakOption(),
    ...commonOptions(),
  ];
}

export function dailyOptions(): Option[] {
  return [
    new Option("--archive", "see earlier days, and play puzzles you missed").conflicts("json"),
    langOption(),
    playerOption(),
    figureOption(),
    noSaveOption(),
    jsonOption(),
    // These are taken only to say which command was meant.
    new Option(wordsOption().flags).hideHelp(),
    new Option("--theme <name>").hideHelp(),
  ];
}

export function playOptions(game: GameDefinition): Option[] {
  return [
    ...ruleOptions(game),
    ...(game.options.includes("dictation") ? [speakOption()] : []),
    practiseOption(),
    wordsOption(),
    wordSource("--theme <name>", 'a built-in theme: see "wordgames words themes"'),
    wordSource("--level <level>", "how hard the built-in words are").choices(LEVELS),
    wordSource("--secret <word>", "play this word"),
    wordSource("--two-players", "take turns to choose the word"),
    puzzleOption(),
    wordSource(
      "--daily [date]",
      `the puzzle of today or a date (YYYY-MM-DD), ${game.hasDaily ? "also" : "only"} from --words or --theme`,
    ).argParser(date),
    ...commonOptions(),
    // Every game takes it, so that one set of flags serves them all.
    figureOption().hideHelp(game.plays !== "letters"),
  ];
}

export function coachOptions(): Option[] {
  return [
    new Option("--missed <letters>", "in Hangman and Word Guess, the letters that were wrong"),
    new Option("--length <n>", "the word's length, before any guess").argParser(wholeNumber),
    new Option("--hard", "suggest only guesses that use every letter found"),
    new Option(wordsOption().flags, "the answer is one of these words"),
    ...wordFileOptions(),
    langOption(),
  ];
}

export function reportOptions(): Option[] {
  return [
    new Option("--list <name>", "one list that was handed out or played").conflicts(["byList", "all"]),
    new Option("--by-list", "each pupil's mark for each list").conflicts(["words", "all"]),
    new Option("--all", "every game together, instead of the latest list"),
    new Option(wordsOption().flags, "only the words of this file"),
    new Option("--since <date>", "only games from YYYY-MM-DD on").argParser(date),
    new Option("--csv", "the grid, for a spreadsheet").conflicts("json"),
    new Option("--out <file>", "write a page to print or, with --csv, the grid"),
    ...wordFileOptions(),
    langOption(),
  ];
}
