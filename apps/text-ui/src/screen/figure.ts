const GALLOWS = ["  +---+  ", "  |      ", "  |      ", "  |      ", "  |      ", "=====    "];

/** The seven parts in the order of drawing: rope, head, body, arms and legs. */
const PARTS: readonly (readonly [row: number, column: number, stroke: string])[] = [
  [1, 6, "|"],
  [2, 6, "O"],
  [3, 6, "|"],
  [3, 5, "/"],
  [3, 7, "\\"],
  [4, 5, "/"],
  [4, 7, "\\"],
];

export function drawFigure(parts: number): string[] {
  const drawn = PARTS.slice(0, parts);
  return GALLOWS.map((line, row) =>
    Array.from(line, (blank, column) => drawn.find((part) => part[0] === row && part[1] === column)?.[2] ?? blank).join(
      "",
    ),
  );
}
