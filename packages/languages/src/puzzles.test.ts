import { layOutCrossword, layOutWordSearch } from "@wordgames/core/puzzles";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crosswordFaults, wordSearchFaults } from "../../core/test/grid-checks.ts";
import { listsOf } from "../../core/test/grid-lists.ts";
import { loadPack } from "./index.ts";

describe.each(["es", "fr", "de", "pt"])("%s", async (tag) => {
  const pack = await loadPack(tag);
  const alphabet = { lang: pack.lang, ownLetters: pack.ownLetters };
  const lists = listsOf(pack.answers("normal"), 10, 30);

  test("a crossword joins the bundled words", () => {
    fc.assert(
      fc.property(lists, fc.nat(), (words, seed) => {
        const layout = layOutCrossword(words, { ...alphabet, seed });
        expect([...crosswordFaults(layout, words, alphabet), ...layout.unplaced]).toEqual([]);
      }),
      { numRuns: 5, seed: 1 },
    );
  });

  test("a word search hides them, and spells nothing that is excluded", () => {
    fc.assert(
      fc.property(lists, fc.constantFrom("easy", "normal", "hard"), fc.nat(), (words, directions, seed) => {
        const options = { ...alphabet, directions, excluded: pack.excluded(), seed };
        const layout = layOutWordSearch(words, options);
        expect([...wordSearchFaults(layout, words, options), ...layout.unplaced]).toEqual([]);
      }),
      { numRuns: 12, seed: 1 },
    );
  });
});
