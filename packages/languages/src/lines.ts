/** A word in its true spelling, and what follows its colon. */
export interface Entry {
  readonly word: string;
  readonly clue: string;
}

/** The lines of a data file, without blank ones and `#` comments. */
export function lines(text: string): string[] {
  return text.split("\n").filter((line) => line !== "" && !line.startsWith("#"));
}

/** A line of `word: clue`. */
export function parseEntry(line: string): Entry {
  const colon = line.indexOf(": ");
  if (colon < 0) throw new SyntaxError(`The line "${line}" has no colon and space after its word.`);
  return Object.freeze({ word: line.slice(0, colon), clue: line.slice(colon + 2) });
}

export function parseEntries(text: string): Entry[] {
  return lines(text).map(parseEntry);
}
