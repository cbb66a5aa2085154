import { UsageError } from "@wordgames/application";
import type { PuzzleSoFar } from "@wordgames/application/coach";
import type { GameDefinition } from "@wordgames/core";
import type { ClueRow } from "@wordgames/core/coach";
import { printable } from "@wordgames/core/words";

/** Reads `crane=-Y--G` and `crane -Y--G` alike. Undefined if a guess is left without its feedback. */
export function readRows(typed: readonly string[]): ClueRow[] | undefined {
  const parts = typed.flatMap((text) => text.match(/[^\s=]+/g) ?? []);
  if (parts.length % 2 === 1) return undefined;
  return parts.flatMap((guess, at) => (at % 2 === 0 ? { guess, clue: parts[at + 1] as string } : []));
}

/** The puzzle in a command's arguments, if any. They hold any unknown option too, since feedback can look like one. */
export function puzzleOfArguments(game: GameDefinition, typed: string[], missed?: string): PuzzleSoFar | undefined {
  const wrongForm = (form: string): UsageError =>
    new UsageError(`"${printable(typed.join(" "), 60)}" is not ${form}. For the options: coach --help`);
  if (game.plays === "letters") {
    const [pattern, extra] = typed;
    if (extra !== undefined) throw wrongForm("one word so far, such as _a__e");
    if (pattern === undefined && missed !== undefined)
      throw new UsageError("--missed goes with the word so far, as in: coach hangman _a__e --missed xyz");
    return pattern === undefined ? undefined : { pattern, missed: missed ?? "" };
  }
  if (missed !== undefined) throw new UsageError(`${game.title} is played in whole words, so it takes no --missed.`);
  const rows = readRows(typed);
  if (rows === undefined) throw wrongForm("a list of guesses, each with what it showed, such as crane=-Y--G");
  return rows.length === 0 ? undefined : { rows };
}
