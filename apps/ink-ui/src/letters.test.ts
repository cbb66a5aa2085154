import { expect, test } from "vitest";
import { capital } from "./letters.ts";
import { glyphOf } from "./pictures/font.ts";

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

test.each([
  ["Latin", "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÇÈÉÊËÍÎÏİÑÓÔÕÖØÙÚÛÜßÆŒĄĆĘŁŃŚŹŻČŘŠŽĞŞ"],
  ["Cyrillic", "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЇЄҐ"],
  ["Greek", "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏ"],
])("the large font tells every %s capital from the others", (_, capitals) => {
  const glyphs = Array.from(capitals, (letter) => glyphOf(letter)?.join(" "));
  for (const glyph of glyphs) expect(glyph).toMatch(/^([.#]{5} ){7}[.#]{5}$/);
  expect(new Set(glyphs).size).toBe(glyphs.length);
});

test.each(["猫", "कि", "Ế"])("%s is left to the terminal's font", (letter) => {
  expect(glyphOf(letter)).toBeUndefined();
});
