import { UsageError } from "@wordgames/application";
import type { PuzzleSoFar } from "@wordgames/application/coach";
import { isSpacedOut, readRows } from "@wordgames/application/typed-puzzle";
import type { GameDefinition } from "@wordgames/core";
import { printable } from "@wordgames/core/words";

/** An argument that has a blank, and so is more likely a word of a phrase than a mistyped option or stray letters. */
const isWordSoFar = (text: string): boolean => /[-_.?]/.test(text) && !/^--\p{L}{3}/u.test(text);

/** The puzzle in a command's arguments, if any. They hold any unknown option too, since feedback can look like one. */
export function puzzleOfArguments(game: GameDefinition, typed: string[], missed?: string): PuzzleSoFar | undefined {
  const wrongForm = (form: string): UsageError =>
    new UsageError(`"${printable(typed.join(" "), 60)}" is not ${form}. For the options: coach --help`);
  if (game.plays === "letters") {
    // Without quotes, the shell splits `_ a _ _ e` and `__e _r__m` into several arguments.
    const pattern = typed.length > 0 ? typed.join(" ") : undefined;
    if (!isSpacedOut(pattern ?? "") && !typed.slice(1).every(isWordSoFar))
      throw wrongForm("one word so far, such as _a__e");
    if (pattern === undefined && missed !== undefined)
      throw new UsageError("--missed goes with the word so far, as in: coach hangman _a__e --missed xyz");
    return pattern === undefined ? undefined : { pattern, missed: missed ?? "" };
  }
  if (missed !== undefined) throw new UsageError(`${game.title} is played in whole words, so it takes no --missed.`);
  const rows = readRows(typed);
  if (rows === undefined) throw wrongForm("a list of guesses, each with what it showed, such as crane=-Y--G");
  return rows.length === 0 ? undefined : { rows };
}
