import { printable } from "@wordgames/core/words";
import type { FileNote, ReaderOptions } from "./content.ts";
import type { Cure } from "./errors.ts";
import type { Doubt } from "./word-file.ts";
import { excerpt, listed, textsOf } from "./wording.ts";

export interface ExaminedDoubt extends Doubt {
  /** The options that would read the file another way. */
  readonly cures: readonly Cure[];
  /** All the lines that it concerns. */
  readonly lines: readonly number[];
  /** The words of the list that it concerns, for a table to mark. */
  readonly words: readonly string[];
}

/** The notes that are about some lines, each with those lines named, in the order of the file. */
export function describeDoubts(notes: readonly FileNote[], options: ReaderOptions): ExaminedDoubt[] {
  const says = textsOf(options);
  const doubts = notes.flatMap(({ text: problem, about = [], cures = [] }) => {
    if (about[0] === undefined) return [];
    const [{ line, text }, lines] = [about[0], [...new Set(about.map((each) => each.line))]];
    const where = text && `${says.onLines(listed(lines.map(String), says), lines.length, says.quoted(excerpt(text)))} `;
    const words = about.flatMap(({ word }) => word ?? []);
    return { line, ...(text && { text: printable(text, 80) }), reason: (where ?? "") + problem, cures, lines, words };
  });
  return doubts.sort((one, other) => one.line - other.line);
}
