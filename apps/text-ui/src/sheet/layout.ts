import type { SheetLayout } from "@wordgames/application/worksheets/kind";
import type { LanguageOptions } from "@wordgames/core";
import { type Layout, lettersOf, squaresOf } from "@wordgames/core/puzzles";
import { languageFor } from "@wordgames/core/words";
import { columns } from "@wordgames/node";

function solvedGrid({ width, height, entries }: Layout, { lang }: LanguageOptions): string[][] {
  const rows = Array.from({ length: height }, () => Array<string>(width).fill("."));
  for (const entry of entries) {
    const letters = lettersOf(entry.word, languageFor(lang));
    for (const [at, { row, column }] of squaresOf(entry, letters.length).entries())
      rows[row]?.splice(column, 1, letters[at] as string);
  }
  return rows;
}

/** A puzzle's answers, for a look before it is printed. */
export function drawLayout(layout: SheetLayout, options: LanguageOptions): string[] {
  if ("width" in layout) return columns(solvedGrid(layout, options));
  return columns(layout.entries.map(({ word, letters = [] }, at) => [`${at + 1}`, word, letters.join("")]));
}
