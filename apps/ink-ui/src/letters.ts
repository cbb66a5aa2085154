import { capital } from "@wordgames/core/words";
import { displayWidth } from "@wordgames/node";

const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The columns that the widest of some texts takes. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => displayWidth(text)));
}

/** With spaces after it, to fill `width` columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

export function capitals(word: string, lang?: string): string {
  return graphemes(word)
    .map((letter) => capital(letter, lang))
    .join("");
}

/** Cut to `width` columns, with an ellipsis if anything is lost. Ink's own truncation has no ASCII form. */
export function shortened(text: string, width: number, ellipsis: string): string {
  if (displayWidth(text) <= width) return text;
  const letters = graphemes(text).slice(0, width);
  while (letters.length > 0 && displayWidth(letters.join("") + ellipsis) > width) letters.pop();
  return letters.join("") + ellipsis;
}
