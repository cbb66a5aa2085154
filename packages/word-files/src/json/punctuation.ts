import { checkDepth, checkEntryCount } from "../limits.ts";

/** A list of more than this is one of entries, and a shorter one may be a row's cells. */
const MOST_CELLS = 12;

/** Visits the brackets and commas outside double quotes, with the depth after each. */
export function eachMark(text: string, visit: (at: number, depth: number) => void): void {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (mark === "[" || mark === "{") visit(at, ++depth);
    else if (mark === ",") visit(at, depth);
    else if (mark === "]" || mark === "}") visit(at, --depth);
  }
}

/** Holds a text to the limits by its punctuation alone, before any memory is spent on its values. */
export function checkSize(text: string): void {
  const commas: number[] = [];
  let entries = 0;
  eachMark(text, (at, depth) => {
    checkDepth(depth);
    if (text[at] === ",") {
      commas[depth] = (commas[depth] ?? 0) + 1;
      if (commas[depth] >= MOST_CELLS) checkEntryCount(++entries);
    } else if (text[at] === "[" || text[at] === "{") {
      commas[depth] = 0;
      if (depth === 1) checkEntryCount(++entries);
    }
  });
}
