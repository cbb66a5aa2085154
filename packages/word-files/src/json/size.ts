import { checkDepth, checkEntryCount } from "../limits.ts";

/** A list longer than this holds entries. A shorter one may be the cells of one row. */
const MAX_CELLS = 12;

/**
 * Checks the limits on depth and entries from a text's brackets and commas, before memory is spent on its values. An
 * item of a long list counts as an entry, and a cell of a row as half of one.
 */
export function checkSize(text: string): void {
  const commas: number[] = [];
  let [depth, entries] = [0, 0];
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (mark === "[" || mark === "{") {
      checkDepth(++depth);
      commas[depth] = 0;
      if (depth === 1) checkEntryCount(++entries);
    } else if (mark === "]" || mark === "}") depth = Math.max(0, depth - 1);
    else if (mark === ",") {
      const count = (commas[depth] ?? 0) + 1;
      commas[depth] = count;
      entries += count < MAX_CELLS ? 0.5 : 1;
      checkEntryCount(entries);
    }
  }
}
