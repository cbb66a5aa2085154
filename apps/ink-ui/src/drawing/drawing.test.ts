import { expect, test } from "vitest";
import { lookFor } from "../look/look.ts";
import { drawCalendar } from "./charts.ts";
import { lineWidth, shortened, textOf, wrapped } from "./drawing.ts";
import { drawFigure } from "./figure.ts";
import { drawGridRow } from "./grid.ts";
import { capital, widthOf } from "./width.ts";
import { drawWord } from "./word-slots.ts";

const look = lookFor({}, { NO_COLOR: "1" });
const pen = { ...look, letterWidth: 1 };
const text = (drawing) => drawing.map((line) => textOf(line).trimEnd()).join("\n");
const slots = (word) =>
  [...word].map((text) =>
    text === "?" ? { state: "hidden", text: "" } : { state: /[ -]/.test(text) ? "sign" : "found", text },
  );

test.each([
  ["é", "fr", "É"],
  ["ß", "de", "ß"],
  ["i", "tr", "İ"],
  ["ı", "tr", "I"],
  ["ı", "en", "ı"],
  ["ά", "el", "Ά"],
  ["ς", "el", "Σ"],
  ["ŉ", "en", "ŉ"],
  ["ж", "ru", "Ж"],
  ["猫", "ja", "猫"],
])("%s in %s is shown as %s", (letter, lang, shown) => {
  expect(capital(letter, lang)).toBe(shown);
});

test.each([
  ["cat", 3],
  ["e\u0301", 1],
  ["猫a", 3],
  ["🟩⬛", 4],
])("%s takes %i columns", (word, width) => {
  expect(widthOf(word)).toBe(width);
});

test("text wraps between words, and inside a word only if it must", () => {
  expect(text(wrapped("a bc defghij 猫猫猫", 5))).toBe("a bc\ndefgh\nij\n猫猫\n猫");
  expect(shortened("猫猫猫", 4, "…")).toBe("猫…");
});

test.each([
  [true, false],
  [false, false],
  [true, true],
  [false, true],
])("each part changes the figure and not its size (large: %s, ASCII: %s)", (large, ascii) => {
  const figures = Array.from({ length: 8 }, (_, parts) => drawFigure(parts, large, lookFor({ ascii }, {})));
  expect(new Set(figures.map(text)).size).toBe(8);
  expect(new Set(figures.flat().map(lineWidth)).size).toBe(1);
});

test.each([
  ["small", "A - _"],
  ["medium", " A   -\n━━━     ━━━"],
  ["large", "▄▄▄▄▄     ╭───╮\n  A    -  │   │\n▀▀▀▀▀     ╰───╯"],
])("a hyphen differs from a hidden letter in %s slots", (size, drawn) => {
  expect(text(drawWord(slots("a-?"), size, 40, pen))).toBe(drawn);
});

test("a word gets smaller slots before it is broken, and a phrase breaks at its spaces", () => {
  expect(text(drawWord(slots("???????"), "large", 40, pen))).toBe(`\n${"━━━ ".repeat(7).trim()}`);
  expect(text(drawWord(slots("ab?d e?gh"), "small", 12, pen))).toBe("A B _ D\nE _ G H");
});

test.each(["small", "spaced", "large"])("wide and narrow letters keep %s tiles in line", (size) => {
  const rows = ["猫é犬", "abc", "猫"].flatMap((word) => {
    const letters = [...word].map((letter, at) => ({ letter, mark: ["right", "elsewhere", "absent"][at] }));
    return drawGridRow({ letters }, 3, size, { ...pen, letterWidth: 2 });
  });
  expect(new Set(rows.map(lineWidth)).size).toBe(1);
});

test("the calendar puts each day under its weekday, and marks the days played", () => {
  const days = [
    { day: "2024-02-05", played: 1, won: 1, daily: {} },
    { day: "2024-02-06", played: 1, won: 0, daily: { tiles: "lost" } },
  ];
  expect(
    text(drawCalendar("2024-02-01", "2024-02-29", days, look))
      .split("\n")
      .slice(0, 7),
  ).toEqual([
    "       February 2024",
    " Mo  Tu  We  Th  Fr  Sa  Su",
    "              1   2   3   4",
    "( 5)[ 6]  7   8   9  10  11",
    " 12  13  14  15  16  17  18",
    " 19  20  21  22  23  24  25",
    " 26  27  28 >29<",
  ]);
});
