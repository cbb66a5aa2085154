// Gathers all that is doubtful about a reading, and puts it into words.
import type { SkippedEntry, WordList } from "@wordgames/core";
import type { WordListBuilder } from "@wordgames/core/words/lists";
import type { FileNote, ReaderOptions } from "./content.ts";
import { suspicionsOf } from "./doubts.ts";
import type { Cure } from "./errors.ts";
import type { Doubt } from "./word-file.ts";
import { excerpt, listed, textsOf } from "./wording.ts";

export interface ExaminedDoubt extends Doubt {
  /** The options that would read the file another way. */
  readonly cures: readonly Cure[];
  /** The words of the list that it concerns, for a table to mark. */
  readonly words: readonly string[];
}

/** `notes` are the reader's own doubts, about how it read the file. */
export function judge(
  found: WordList,
  list: WordListBuilder,
  notes: readonly FileNote[],
  options: ReaderOptions,
): ExaminedDoubt[] {
  const says = textsOf(options);
  function doubt(problem: string, lines: readonly number[], text = "") {
    const distinct = [...new Set(lines)];
    const where = says.onLines(listed(distinct.map(String), says), distinct.length, says.quoted(excerpt(text)));
    return { line: distinct[0], text, reason: `${where} ${problem}` };
  }
  const unused = unusedIn(found, list);
  const unusedLines = unused.map(({ line }) => line);
  return [
    ...suspicionsOf(found, options.phrases).map(({ kind, places, cures = [] }) => {
      const words = places.map((at) => found.words[at] as string);
      const lines = places.map((at) => list.lines[at] as number);
      return { ...doubt(says.doubts[kind], lines, found.written?.get(words[0] ?? "") ?? words[0]), cures, words };
    }),
    ...(unused[0] ? [{ ...doubt(says.doubts.unused, unusedLines, unused[0].text), cures: [], words: [] }] : []),
    ...notes.map(({ text, doubted: { lines = [], example } = {}, cures = [] }) => {
      const isDoubted = Set.prototype.has.bind(new Set(lines));
      const words = lines.length > 0 ? found.words.filter((_, at) => isDoubted(list.lines[at])) : [];
      return { ...(example ? doubt(text, lines, example) : { line: lines[0], reason: text }), cures, words };
    }),
  ];
}

/** The skipped lines, if they are much of the file. A title or an instruction weighs less than a word that was lost. */
function unusedIn({ skipped, words }: WordList, { unplayable }: WordListBuilder): readonly SkippedEntry[] {
  const lost = unplayable.filter(({ text }) => /\p{L}/u.test(text));
  if (lost.length * 8 > words.length) return lost;
  return skipped.length > Math.max(words.length, 5) ? skipped : [];
}
