import type { WordEntry } from "@wordgames/core";

/**
 * The entries of the `words` attribute. A line with a colon is a word and its clue. Other lines split at commas or, in a
 * text with no comma and no colon, at spaces. The library's reader of whole documents is too large to fetch for this.
 */
export function entriesIn(text: string): WordEntry[] {
  const separator = /[,:]/.test(text) ? "," : /\s/;
  // In a text of one line, a comma before another word and colon can only be the end of a clue.
  const lines = text.trim().includes("\n") ? text.split("\n") : text.split(/,(?=[^,:]+:)/);
  return lines.flatMap((line) => {
    const [, word, clue] = /^(.*?):(.*)/.exec(line) ?? [];
    if (word !== undefined) return { word: word.trim(), clue: clue?.trim() };
    return line.split(separator).flatMap((each) => (each.trim() === "" ? [] : { word: each.trim() }));
  });
}
