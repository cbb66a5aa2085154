import type { Figure } from "@wordgames/core/menu";

/** Each line of a picture, and for each of its characters the part, 1 to 7, that it belongs to. The rest is scenery. */
type Picture = readonly (readonly [line: string, parts: string])[];

const PICTURES: Readonly<Record<Figure, Picture>> = {
  gallows: [
    ["  +---+  ", "         "],
    ["  |   |  ", "      1  "],
    ["  |   O  ", "      2  "],
    ["  |  /|\\ ", "     435 "],
    ["  |  / \\ ", "     6 7 "],
    ["=====    ", "         "],
  ],
  snowman: [
    ["  _|=|_  ", "  77777  "],
    ["  (o.o)  ", "  36663  "],
    [">-( : )-<", "442222255"],
    [" (  :  ) ", " 1111111 "],
    [" (_____) ", " 1111111 "],
    ["~~~~~~~~~", "         "],
  ],
  flower: [
    ["  _(_)_  ", "  57776  "],
    [" (_)@(_) ", " 5554666 "],
    ["   (_)   ", "   444   "],
    [" <\\ | /> ", " 22 1 33 "],
    ["   \\|/   ", "   213   "],
    [",,,,,,,,,", "         "],
  ],
};

export function drawFigure(figure: Figure, drawn: number): string[] {
  return PICTURES[figure].map(([line, parts]) =>
    Array.from(line, (stroke, column) => (Number(parts[column]) <= drawn ? stroke : " ")).join(""),
  );
}
