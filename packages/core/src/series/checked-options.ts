import { isDay } from "../calendar/dates.ts";
import type { GameDefinition } from "../engine/definition.ts";
import { DIRECTIONS, type GameSetup, type Puzzle } from "../engine/game.ts";
import type { GameText } from "../engine/game-text.ts";
import { textOf } from "../engine/messages.ts";
import { requireAllowance } from "../engine/turns.ts";
import { definitionOf, findGame } from "../games/catalogue.ts";
import { type Dictionary, isWordList, wordsOfDictionary } from "../lists/word-input.ts";
import { playerProblem } from "../records/players.ts";
import type { GameRecord } from "../records/record.ts";
import { requireRecord } from "../records/record-schema.ts";
import { parsePuzzleCode, unknownGameOf } from "../sharing/puzzle-code.ts";
import { type Language, languageFor, languageOf } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import { sentences } from "../words/sentences.ts";
import { type ListInUse, listInUse } from "./list-in-use.ts";
import { type SeriesSections, seriesSections } from "./messages.ts";
import type { AnySeriesOptions } from "./options.ts";

type Given = AnySeriesOptions<string>;

/** The options of a series, checked, and each in one form. */
export interface CheckedOptions extends Omit<Given, "game" | "words" | "messages" | "puzzle"> {
  /** The game itself, and any others of the caller's own. */
  readonly games: readonly GameDefinition[];
  readonly list: ListInUse;
  readonly game: GameDefinition;
  readonly text: GameText;
  readonly language: Language;
  readonly messages: SeriesSections;
  readonly puzzle?: Puzzle;
  readonly isWord: (text: string) => boolean;
}

const RULES = [
  "maxWrongGuesses",
  "maxGuesses",
  "evil",
  "hard",
  "fair",
  "strict",
  "dictation",
  "directions",
  "cluesOnly",
] as const;

/** Throws a RangeError for options that cannot be played, and a TypeError for one of the wrong type. */
export function checkOptions(given: Given): CheckedOptions {
  checkTypes(given);
  const [game, messages] = [definitionOf(given.game), sentences(seriesSections, given)];
  const text = textOf(game, messages);
  const games = [game, ...(given.games ?? []).filter(({ name }) => name !== game.name)];
  const puzzle = readPuzzle(given.puzzle, game, games, messages);
  const resume = given.resume ? requireRecord(given.resume, "The option resume") : undefined;
  if (resume && resume.game.game !== game.name) throw new RangeError(`The game to resume is not ${text.title}.`);
  checkCombination(given, game);
  const lang = given.lang ?? (isWordList(given.words) ? given.words.lang : undefined);
  const options = { ...given, lang, ...inherited(given, game, puzzle, resume) };
  const { length, player } = options;

  for (const name of ["length", "maxWrongGuesses", "maxGuesses"] as const) {
    if (options[name] !== undefined) requireAllowance(name, options[name]);
  }
  if (options.directions !== undefined && !DIRECTIONS.includes(options.directions)) {
    throw new RangeError(`The option directions must be one of ${DIRECTIONS.join(", ")}.`);
  }
  const { lengths } = game;
  if (lengths && length !== undefined && isOutOfRange(length, game)) {
    throw new RangeError(messages.dealing.lengthOutOfRange(text.title, length, lengths.min, lengths.max));
  }
  const problem = player === undefined ? undefined : playerProblem(player, { messages });
  if (problem) throw new RangeError(`"${printable(player ?? "", 20)}": ${problem}`);
  const language = languageOf(options);
  const list = listInUse(given.words, language, resume);
  const isWord = (word: string): boolean =>
    list.words.includes(word) ||
    given.define?.(word) !== undefined ||
    [given.dictionary, given.moreWords].some((known) => wordsOfDictionary(known, language.count(word))?.includes(word));
  return { ...options, list, isWord, game, games, text, language, messages, puzzle, resume };
}

function isOutOfRange(length: number | undefined, { lengths }: GameDefinition): boolean {
  return lengths !== undefined && length !== undefined && (length < lengths.min || length > lengths.max);
}

function checkTypes(options: Given): void {
  if (typeof options !== "object" || options === null) throw new TypeError("A series needs options: { game, words }.");
  const requireType = (type: string, names: readonly (keyof Given)[]): void => {
    const wrong = names.find((name) => options[name] !== undefined && typeof options[name] !== type);
    if (wrong) throw new TypeError(`The option ${wrong} must be a ${type}.`);
  };
  requireType("string", ["player", "secret", "lang", "listName"]);
  requireType("function", ["define", "capitals", "spellings", "moreWords", "excluded", "canSpeak", "onProgress"]);
  requireType("boolean", ["commands"]);
  const { keeper, keyboard } = options;
  if (keyboard && !Array.isArray(keyboard)) throw new TypeError("The option keyboard must be a list of rows.");
  if (keeper && (typeof keeper.now !== "function" || typeof keeper.save !== "function")) {
    throw new TypeError("A keeper needs two methods: now() and save(record).");
  }
}

function readPuzzle(
  given: Given["puzzle"],
  game: GameDefinition,
  games: readonly GameDefinition[],
  messages: SeriesSections,
): Puzzle | undefined {
  if (given === undefined || given === null) return undefined;
  const puzzle = typeof given === "string" ? parsePuzzleCode(given, { games }) : given;
  const says = messages.sharing;
  if (puzzle === undefined) {
    const unknown = unknownGameOf(given as string, { games });
    throw new RangeError((unknown && says.codeOfUnknownGame?.(unknown.name)) ?? says.notACode);
  }
  if (typeof puzzle.setup !== "object" || puzzle.setup === null) {
    throw new TypeError("The option puzzle is a puzzle code, or { setup } as dailyPuzzle and parsePuzzleCode give it.");
  }
  if (puzzle.game !== undefined && puzzle.game !== game.name) {
    const other = findGame(puzzle.game, { games });
    throw new RangeError(says.codeOfOtherGame(other ? textOf(other, messages).title : printable(puzzle.game, 40)));
  }
  if (firstWordOf(puzzle.setup) === "") throw new RangeError("The puzzle's setup has no secret.");
  if (puzzle.daily !== undefined && !isDay(puzzle.daily)) {
    throw new RangeError("A daily puzzle's date is written as YYYY-MM-DD.");
  }
  return puzzle;
}

function checkCombination(options: Given, game: GameDefinition): void {
  const isGiven = (name: keyof Given): boolean => (options[name] ?? false) !== false;
  const foreign = RULES.find((name) => isGiven(name) && !game.options.includes(name));
  if (foreign) throw new RangeError(`${game.title} has no option ${foreign}.`);
  const dealsOwnWord = options.puzzle || options.resume ? [] : (["evil", "fair"] as const);
  const first = options.resume ? "resume" : "twoPlayers";
  const [one, other] = (["secret", "puzzle", first, ...dealsOwnWord] as const).filter(isGiven);
  if (other) throw new RangeError(`The options ${one} and ${other} each decide the secret: give only one.`);
}

/** A word of the list as it was written, safe to print. */
export function writtenForm(word: string, { list, capitals }: CheckedOptions): string {
  return printable(list.written.get(word) ?? capitals?.(word) ?? word);
}

/** A word's clue from the list, or else its definition, safe to print. */
export function clueOf(word: string, { list, define }: CheckedOptions): string | undefined {
  const clue = list.clues.get(word) ?? define?.(word);
  return typeof clue === "string" ? printable(clue) : undefined;
}

/** A word's other right spellings. A strict game takes only those that the list itself gives. */
export function otherSpellingsOf(word: string, { list, spellings, strict }: CheckedOptions): string[] {
  return [...new Set([...(list.spellings.get(word) ?? []), ...((!strict && spellings?.(word)) || [])])];
}

export function firstWordOf({ secret, secrets, words }: GameSetup): string {
  return secret ?? secrets?.[0] ?? words?.[0] ?? "";
}

/** A game that is dealt already brings its own rules. The options may repeat them, but not change them. */
function inherited(given: Given, game: GameDefinition, puzzle?: Puzzle, resume?: GameRecord<string>): Partial<Given> {
  const setup = resume?.game.setup ?? puzzle?.setup;
  if (setup === undefined) return {};
  const { maxWrongGuesses, maxGuesses, hard = false, strict, dictation, ownLetters, words, bank } = setup;
  const { directions, cluesOnly } = setup;
  const language = languageFor(setup.lang);
  const rules = {
    lang: language.tag,
    maxWrongGuesses,
    maxGuesses,
    hard,
    strict,
    dictation,
    directions,
    cluesOnly,
    evil: !!words,
    fair: !!bank,
  };
  const asked = { ...given, lang: given.lang && languageFor(given.lang).tag };
  const changed = (Object.keys(rules) as (keyof typeof rules)[]).find(
    (name) => asked[name] && asked[name] !== rules[name],
  );
  if (changed) throw new RangeError(`This game is dealt already, so the option ${changed} must match its setup.`);
  const ownLength = language.count(firstWordOf(setup));
  const anyLength = given.anyLength ?? resume?.anyLength;
  // A game with a usual length keeps the one that it was dealt with.
  const keepsLength = game.lengths?.usual && !anyLength && !given.twoPlayers;
  const ownDictionary: Dictionary = (length) => (length === ownLength ? setup.dictionary : undefined);
  const takesAnyGuess = puzzle?.checksGuesses === false && game.takesDictionary;
  const length = resume?.length ?? (keepsLength ? ownLength : undefined);
  return {
    ...rules,
    ownLetters,
    // A game of the caller's own may have changed its lengths since this one was saved.
    length: given.length ?? (resume && isOutOfRange(length, game) ? undefined : length),
    anyLength,
    listName: given.listName ?? resume?.list,
    dictionary: takesAnyGuess ? undefined : (given.dictionary ?? ownDictionary),
    ...(resume && { player: resume.player }),
  };
}
