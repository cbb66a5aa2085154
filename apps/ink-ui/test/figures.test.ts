import { describe, expect, test } from "vitest";
import { FIGURES } from "../src/pictures/figures.ts";
import { play } from "./window.tsx";

describe.each(Object.keys(FIGURES))("the %s", (figure) => {
  test.each([
    { columns: 40, rows: 12, width: 8 },
    { columns: 40, rows: 12, width: 8, ascii: true },
    { columns: 80, rows: 24, width: 32 },
    { columns: 80, rows: 24, width: 27, ascii: true },
    { columns: 120, rows: 40, width: 54 },
  ])("grows with each wrong guess in %j, without colour", async ({ width, ...window }) => {
    const { type, screen } = play({ game: "hangman", words: ["zzz"] }, { ...window, figure });
    const screens = [await screen()];
    for (const letter of "abcdefg") screens.push(await type(letter));
    const height = { 12: 4, 24: 10, 40: 20 }[window.rows];
    const strokes = screens.map((shown) => {
      const body = shown.split("\n").slice(window.rows === 12 ? 1 : 2);
      const top = body.findIndex((line) => line.trim() !== "");
      return body
        .slice(top, top + height)
        .map((line) => line.slice(0, width))
        .join("")
        .replaceAll(" ", "");
    });
    expect(new Set(strokes).size, screens.join("\n")).toBe(8);
  });
});
