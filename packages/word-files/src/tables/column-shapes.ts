// Tells the column of words from the column of clues, where no heading does.
import { isNumberedHeading, withoutMarker } from "@wordgames/core/words/lists";
import type { ColumnProfile } from "./column-profile.ts";
import { looseRoleOf } from "./headings.ts";
import type { TableTop } from "./table-header.ts";

/** Cells of more words than this, on average, read as clues. */
const SHORT = 2.5;

/** Whether every cell is a word: in three columns or more, or in fewer that are numbered or headed as weeks are. */
export function isGrid(columns: readonly ColumnProfile[], { header, body, isRecords }: TableTop): boolean {
  const usable = narrow(columns, ({ playable }) => playable >= 0.5);
  if (isRecords || usable.length < 2 || usable.some(({ wordsPerCell }) => wordsPerCell >= SHORT)) return false;
  const headings = usable.map(({ at }) => header?.cells[at] ?? "");
  if (headings.every(isNumberedHeading)) return true;
  if (usable.every(({ at }) => withoutMarker(body[0]?.cells[at] ?? "") !== (body[0]?.cells[at] ?? ""))) return true;
  if (headings.some((heading) => looseRoleOf(heading) !== undefined)) return false;
  // "hola, hello, Basic greeting": remarks start with a capital where the words do not.
  const startsSmall = usable[0]?.capitalised === 0;
  if (startsSmall && usable.some(({ capitalised, wordsPerCell }) => capitalised === 1 && wordsPerCell >= 1.5))
    return false;
  return (
    usable.length > (body.length === 1 && !header ? 1 : 2) &&
    usable.every(({ distinct, playable }) => distinct > 0.8 && playable > 0) &&
    usable.filter(({ wordsPerCell }) => wordsPerCell < 1.5).length * 3 >= usable.length * 2
  );
}

/** The first column of distinct entries, unless it reads as clues and a later one is shorter. */
export function wordColumn(columns: readonly ColumnProfile[]): number {
  const usable = narrow(columns, (column) => column.playable >= 0.5);
  const fullest = Math.max(...usable.map(({ filled }) => filled));
  const full = narrow(usable, ({ filled, length }) => filled * 2 > fullest && length > 1);
  const [first, ...rest] = narrow(full, ({ distinct }) => distinct > 0.7);
  if (first === undefined) return 0;
  const shorter = rest.filter(
    ({ wordsPerCell, capitalised }) =>
      wordsPerCell <= first.wordsPerCell - 1 && (first.wordsPerCell >= SHORT || first.capitalised >= capitalised + 0.5),
  );
  return shorter.length > 0 ? wordColumn(shorter) : first.at;
}

/** Those that pass a test, or all of them if none does. */
function narrow(columns: readonly ColumnProfile[], test: (column: ColumnProfile) => boolean): readonly ColumnProfile[] {
  return columns.some(test) ? columns.filter(test) : columns;
}

/**
 * Chooses the clues among the columns that do not give the word away: the first that reads as clues, since examples
 * come after a meaning, or else the longest. If the words' column is headed as such, it must also hold phrases.
 */
export function clueColumn(
  columns: readonly ColumnProfile[],
  word: number,
  { header, body }: TableTop,
): number | undefined {
  const keepsSecret = ({ at, filled }: ColumnProfile) =>
    body.filter(({ cells }) => cells[word] && cells[at]?.toLowerCase().includes(cells[word].toLowerCase())).length * 2 <
    filled;
  const lettered = columns.filter((column) => column.lettered > 0.5);
  const candidates = header ? lettered.filter(keepsSecret) : narrow(lettered, keepsSecret);
  const mustBePhrases = looseRoleOf(header?.cells[word] ?? "") === "word";
  const usable = candidates.filter(({ allWordsPerCell }) => !mustBePhrases || allWordsPerCell >= 2);
  const first = usable.find(
    ({ wordsPerCell, distinct, filled }) => wordsPerCell >= SHORT && distinct > 0.7 && filled * 2 > body.length,
  );
  return (first ?? usable.sort((a, b) => b.length * b.filled - a.length * a.filled)[0])?.at;
}
