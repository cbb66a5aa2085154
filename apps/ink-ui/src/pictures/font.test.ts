import { expect, test } from "vitest";
import { glyphOf } from "./font.ts";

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
