import type { GameDefinition, GameRules } from "../engine/definition.ts";
import type { GameName, GameView } from "../engine/game.ts";
import { definitionOf } from "../games/catalogue.ts";
import { type Language, type LanguageOptions, type Letters, languageOf, reveals } from "../words/language.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { checkWord, isLetter, isSeparator, MAX_TYPED_LENGTH } from "../words/word-entry.ts";
import { feedbackOfGame } from "./knowledge.ts";
import { type CoachSections, coachSections } from "./messages.ts";

/** A guess that was made somewhere else, and what it showed. */
export interface ClueRow {
  /** A word or, in a game of letters, a letter. */
  readonly guess: string;
  /** As a view's `clues` has it: `-Y--G` in Tiles, `_u__e_` in Learndle, and the word so far in Hangman. */
  readonly clue: string;
}

/** Options for `viewFromClues`. */
export interface ClueOptions extends Omit<GameRules, "evil" | "fair">, LanguageOptions, SentenceOptions<CoachSections> {
  /** The word's length, which is needed only if there are no rows and the game has no usual one. */
  readonly length?: number;
}

/** The ways in which people copy down a tile's colour, the squares of a shared result among them. */
const TILE_MARKS: Readonly<Record<string, RegExp>> = { G: /[g🟩🟧]/u, Y: /[y🟨🟦]/u, "-": /[-_.bx⬛⬜]/u };

interface ReadRow {
  readonly guess: Letters;
  readonly clue: string;
  /** The letters of the word that it shows. */
  readonly shown: readonly (string | null)[];
}

/** `_`, `.` and `?` stand for hidden letters. So does `-`, unless the pattern has a `_`: then it is a real hyphen. */
function readPattern(pattern: Letters): (string | null)[] | undefined {
  const isHidden = (cell: string): boolean => "_.?".includes(cell) || (cell === "-" && !pattern.includes("_"));
  const cells = pattern.map((cell) => (isHidden(cell) ? null : cell));
  return cells.every((cell) => cell === null || isLetter(cell) || isSeparator(cell)) ? cells : undefined;
}

function readRow(
  given: ClueRow,
  row: number,
  game: GameDefinition,
  language: Language,
  messages: CoachSections,
): ReadRow {
  if (typeof given?.guess !== "string" || typeof given.clue !== "string") {
    throw new TypeError(`Row ${row} must be { guess, clue }, with two strings.`);
  }
  const [feedback, says] = [feedbackOfGame(game), messages.coach];
  const check = checkWord(given.guess, language, messages.words);
  if (!check.ok) throw new RangeError(says.badGuess(row, check.reason));
  const guess = language.split(check.word);
  if (typeof feedback === "function") return { guess, clue: given.clue, shown: guess.map(() => null) };

  const typed = language.split(language.lower(given.clue.slice(0, MAX_TYPED_LENGTH).trim()));
  if (feedback === "occurrences") {
    if (guess.length > 1) throw new RangeError(says.notOneLetter(row));
    const shown = readPattern(typed);
    if (shown === undefined) throw new RangeError(says.notLettersOfGuess(row));
    return { guess, clue: shown.map((cell) => cell ?? "-").join(""), shown };
  }
  if (typed.length !== guess.length) throw new RangeError(says.feedbackLength(row, guess.length));
  if (feedback === "in-place") {
    const shown = readPattern(typed.map((cell) => (cell === "-" ? "_" : cell)));
    if (shown?.every((cell, at) => cell === null || reveals(guess[at] as string, cell, language)) !== true) {
      throw new RangeError(says.notLettersOfGuess(row));
    }
    return { guess, clue: shown.map((cell) => cell ?? "_").join(""), shown };
  }
  const marks = typed.map((mark) => Object.keys(TILE_MARKS).find((name) => TILE_MARKS[name]?.test(mark)));
  if (marks.includes(undefined)) throw new RangeError(says.badMarks(row));
  return { guess, clue: marks.join(""), shown: guess.map((letter, at) => (marks[at] === "G" ? letter : null)) };
}

/**
 * The view of a puzzle that is played somewhere else, for `candidates` and `suggest`. No secret is needed.
 * Throws a RangeError, fit to show a player, that names a row that cannot be read.
 * @example
 * viewFromClues("tiles", [{ guess: "crane", clue: "-Y--G" }]);
 * viewFromClues("hangman", [{ guess: "a", clue: "-a---" }, { guess: "x", clue: "-a---" }]);
 */
export function viewFromClues<Name extends string = GameName>(
  game: GameName | GameDefinition<Name>,
  rows: readonly ClueRow[],
  options: ClueOptions = {},
): GameView<Name> {
  if (!Array.isArray(rows)) throw new TypeError("Give the rows as a list of { guess, clue }.");
  const [definition, language, messages] = [definitionOf(game), languageOf(options), sentences(coachSections, options)];
  if (definition.secrets > 1) throw new RangeError(`"${definition.name}" has several boards: give the rows of one.`);
  const read = rows.map((row, at) => readRow(row, at + 1, definition, language, messages));
  const length = options.length ?? read[0]?.shown.length ?? definition.lengths?.usual;
  if (length === undefined) throw new RangeError("With no rows, give the word's length.");
  const other = read.findIndex(({ shown }) => shown.length !== length);
  if (other >= 0) throw new RangeError(messages.coach.otherLength(other + 1, length));
  const { min = 1, max = length } = definition.lengths ?? {};
  if (length < min || length > max)
    throw new RangeError(messages.dealing.lengthOutOfRange(definition.title, length, min, max));

  // The number of guesses allowed depends at most on the word's length, so any word of that length will do as secret.
  const { maxWrongGuesses, maxGuesses, hard } = options;
  const setup = { ...language.rules, maxWrongGuesses, maxGuesses, hard, secret: "a".repeat(length) };
  const opening = definition.start(setup).view();
  const cells = opening.cells.map((_, at) => read.findLast(({ shown }) => shown[at])?.shown[at] ?? null);
  const isRight = ({ guess, shown }: ReadRow): boolean =>
    definition.plays === "words"
      ? shown.every(Boolean)
      : shown.some((cell) => cell !== null && reveals(guess.join(""), cell, language));
  const spent = read.filter((row) => definition.spends === "every-guess" || !isRight(row)).length;
  const remaining = opening.allowed === null ? null : Math.max(0, opening.allowed - spent);
  const won = read.at(-1)?.shown.every(Boolean) ?? false;
  return {
    ...(opening as GameView<Name>),
    status: won ? "won" : remaining === 0 ? "lost" : "playing",
    display: read.at(-1)?.clue ?? opening.display,
    cells,
    remaining,
    guesses: read.map(({ guess }) => guess.join("")),
    clues: read.map(({ clue }) => clue),
    ...(won && { secret: cells.join("") }),
  };
}
