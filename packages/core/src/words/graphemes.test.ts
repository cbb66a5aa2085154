import fc from "fast-check";
import { expect, test } from "vitest";
import { countGraphemes, splitGraphemes } from "./graphemes.ts";

test("letters are the segmenter's graphemes, with any that begins with a mark joined to the one before", () => {
  const text = fc.string({ unit: fc.constantFrom(..."ae\u0301कषि्\u200dกำ่학ᄒ\u1161\u11a8漢かငါး👩🇫🇷 ") });
  fc.assert(
    fc.property(text, (typed) => {
      const expected = [];
      for (const { segment } of new Intl.Segmenter("en").segment(typed)) {
        expected.push(/^\p{M}/u.test(segment) ? (expected.pop() ?? "") + segment : segment);
      }
      expect(splitGraphemes(typed)).toEqual(expected);
      expect(countGraphemes(typed)).toBe(expected.length);
    }),
    { seed: 3, numRuns: 2000 },
  );
});
