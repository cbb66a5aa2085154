import { GAMES, isGameName } from "../games/catalogue.ts";
import type { GameRules } from "../games/definition.ts";
import type { GameName, GameSetup } from "../games/game.ts";
import { requireAllowance } from "../games/turns.ts";
import { type LanguageOptions, languageFor } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import type { SeedOptions } from "../words/random.ts";
import { requireWord, type WordEntry } from "../words/word-entry.ts";
import type { WordList } from "../words/word-list.ts";
import { isDay } from "./dates.ts";
import type { GameRecord, RecordKeeper } from "./record.ts";

/** A game that is dealt already, such as a friend's or the day's. */
export interface Puzzle {
  /** The word and the rules. */
  readonly setup: GameSetup;
  /** Its date, if it is a daily puzzle. */
  readonly daily?: string;
}

/** What a `Series` plays. Give at most one of `secret`, `puzzle`, `resume` and `twoPlayers`. */
export interface SeriesOptions extends GameRules, LanguageOptions, SeedOptions {
  /** The game to play. */
  readonly game: GameName;
  /** The words to deal, which the coach also reasons from. Up to 100 are played as a spelling list, with an end. */
  readonly words: WordList | readonly (string | WordEntry)[];
  /** Deal only words of this length. */
  readonly length?: number;
  /** The player's name. Without it Learndle asks for one, and the other games use `player`. */
  readonly player?: string;
  /** Tiles: the words of a length that count as guesses, besides those of the list. Without it, any letters do. */
  readonly dictionary?: (length: number) => readonly string[];
  /** Looks up a definition for a word that has no clue in the list. */
  readonly define?: (word: string) => string | undefined;
  /** The word of the first game. */
  readonly secret?: string;
  /** The first game. Its rules hold for the games after it. */
  readonly puzzle?: Puzzle;
  /** A game to go on with. Its player and its rules hold for the games after it. */
  readonly resume?: GameRecord;
  /** Ask another player for each secret. */
  readonly twoPlayers?: boolean;
  /** Where to keep the games. Without one, nothing is saved. */
  readonly keeper?: RecordKeeper;
}

/** The options, checked, with the list in one form. */
export interface Settings extends Omit<SeriesOptions, "words"> {
  readonly words: readonly string[];
  readonly clues: ReadonlyMap<string, string>;
  /** The clues as a record keeps them. */
  readonly clueList: readonly string[] | undefined;
}

const MAX_NAME_LENGTH = 64;

/** Throws a RangeError, fit to show a player, for options that cannot be played. */
export function settle(given: SeriesOptions): Settings {
  if (!isGameName(given.game)) throw new RangeError(`The games are ${Object.keys(GAMES).join(", ")}.`);
  checkCombination(given);
  const options = { ...given, ...inherited(given) };
  const { title, grid, names } = GAMES[options.game];
  const { length, player } = options;

  for (const name of ["length", "maxWrongGuesses", "maxGuesses"] as const) {
    if (options[name] !== undefined) requireAllowance(name, options[name]);
  }
  if (grid && length !== undefined && (length < grid.min || length > grid.max)) {
    throw new RangeError(`${title} is played with words of ${grid.min} to ${grid.max} letters, not ${length}.`);
  }
  const problem = player === undefined ? undefined : (names?.problem ?? playerProblem)(player);
  if (problem) throw new RangeError(`${title} cannot use the name "${printable(player ?? "", 20)}". ${problem}`);
  const { words, clues } = readWords(options);
  const allClues = options.resume?.clues ? new Map([...cluesOf(options.resume), ...clues]) : clues;
  const clueList = allClues.size > 0 ? words.map((word) => allClues.get(word) ?? "") : undefined;
  return { ...options, words, clues: allClues, clueList };
}

function cluesOf({ words, clues }: GameRecord): [word: string, clue: string][] {
  return words.flatMap((word, at) => (clues?.[at] ? [[word, clues[at]]] : []));
}

/** What is wrong with a name, in a game that has no rule of its own for names. */
export function playerProblem(name: string): string | undefined {
  const fits = name.trim() !== "" && name.length <= MAX_NAME_LENGTH && printable(name) === name;
  return fits ? undefined : `A name is 1 to ${MAX_NAME_LENGTH} characters, with no control characters.`;
}

function checkCombination(options: SeriesOptions): void {
  const { title, variations } = GAMES[options.game];
  const isGiven = (name: keyof SeriesOptions): boolean => options[name] !== undefined && options[name] !== false;
  const foreign = Object.values(GAMES)
    .flatMap((game) => game.variations)
    .find((name) => isGiven(name) && !variations.includes(name));
  if (foreign) throw new RangeError(`${title} has no option ${foreign}.`);
  const dealsOwnWord = options.puzzle || options.resume ? [] : (["evil", "fair"] as const);
  const [one, other] = (["secret", "puzzle", "resume", "twoPlayers", ...dealsOwnWord] as const).filter(isGiven);
  if (other) throw new RangeError(`The options ${one} and ${other} each decide the secret: give only one.`);
  const daily = options.puzzle?.daily;
  if (daily !== undefined && !isDay(daily)) throw new RangeError("A daily puzzle's date is written as YYYY-MM-DD.");
  if (options.resume && options.resume.game.game !== options.game) {
    throw new RangeError(`The game to resume is not ${title}.`);
  }
}

/** A game that is dealt already brings its own rules. The options may repeat them, but not change them. */
function inherited(given: SeriesOptions): Partial<SeriesOptions> {
  const { game, puzzle, resume } = given;
  const setup = resume?.game.setup ?? puzzle?.setup;
  if (setup === undefined) return {};
  const { maxWrongGuesses, maxGuesses, hard = false, secret, words, bank } = setup;
  const language = languageFor(setup.lang);
  const rules = { lang: language.tag, maxWrongGuesses, maxGuesses, hard, evil: !!words, fair: !!bank };
  const asked = { ...given, lang: given.lang && languageFor(given.lang).tag };
  const changed = (Object.keys(rules) as (keyof typeof rules)[]).find(
    (name) => asked[name] && asked[name] !== rules[name],
  );
  if (changed) throw new RangeError(`This game is dealt already, so the option ${changed} must match its setup.`);
  // A game with a usual length keeps the one that it was dealt with.
  const ownLength = GAMES[game].grid?.usual && language.count(secret ?? words?.[0] ?? "");
  return { ...rules, length: given.length ?? resume?.length ?? ownLength, ...(resume && { player: resume.player }) };
}

function readWords({ words, lang }: SeriesOptions): Pick<Settings, "words" | "clues"> {
  if (typeof words !== "object") throw new TypeError("A series needs words: a list of them, or a parsed word list.");
  // A parsed list is checked already, and checking a large one twice would be felt at start-up.
  if ("clues" in words) return { words: words.words, clues: words.clues };
  const language = languageFor(lang);
  const unique = new Set<string>();
  const clues = new Map<string, string>();
  for (const entry of words) {
    const word = requireWord(typeof entry === "string" ? entry : entry.word, language);
    unique.add(word);
    if (typeof entry !== "string" && entry.clue) clues.set(word, entry.clue);
  }
  return { words: [...unique], clues };
}
