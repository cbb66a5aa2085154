import { capital } from "@wordgames/core/words";

const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

export function capitals(word: string, lang?: string): string {
  return graphemes(word)
    .map((letter) => capital(letter, lang))
    .join("");
}
