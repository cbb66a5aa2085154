import { expect, test } from "vitest";
import { Painter } from "./painter.ts";

test("only the rows that changed are written, until the screen is forgotten", () => {
  const painter = new Painter();
  painter.paint("one\ntwo", 2);
  expect(painter.paint("one\ntwo", 2)).toBe("");
  const change = painter.paint("one\n2", 2);
  expect(change).toContain("\x1b[2H\x1b[2K2");
  expect(change).not.toContain("one");
  painter.forget();
  expect(painter.paint("one\n2", 2)).toContain("one");
});

test("a frame never runs past the window", () => {
  expect(new Painter().paint("one\ntwo\nthree", 2)).not.toContain("three");
});
