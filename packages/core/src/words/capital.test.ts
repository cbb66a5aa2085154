import { expect, test } from "vitest";
import { capital } from "./capital.ts";

test.each([
  ["e", "en", "E"],
  ["ß", "de", "ß"],
  ["i", "tr", "İ"],
  ["ı", "tr", "I"],
  ["ı", "en", "ı"],
  ["ά", "el", "Ά"],
  ["ς", "el", "Σ"],
  ["ა", "ka", "ა"],
])("%s in %s is shown as %s", (letter, lang, shown) => {
  expect(capital(letter, lang)).toBe(shown);
});
