import { lineName } from "@wordgames/application/grids/search-selection";
import type { SearchBoard, SearchEntry, Square } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import { capital } from "@wordgames/core/words";
import { widest } from "@wordgames/node";
import type { Ui } from "../ui.ts";
import { gridAndList } from "./grid-and-list.ts";
import { pad, paint, wrap } from "./output.ts";

/** The letters are capitals, so that they stand apart from the columns' names. Those of a found word are in brackets. */
function drawGrid({ grid, entries }: SearchBoard, lang: string | undefined): string[] {
  const rows = grid.map((letters) => letters.map((letter) => capital(letter, lang)));
  const width = widest(rows.flat());
  const found = new Set(entries.flatMap(({ found, squares = [] }) => (found ? squares.map(squareName) : [])));
  const draw = (letter: string, square: Square): string =>
    found.has(squareName(square)) ? paint("green", `[${pad(letter, width)}]`) : ` ${pad(letter, width)} `;
  const names = (rows[0] ?? []).map((_, column) => ` ${pad(squareName({ row: 0, column }).charAt(0), width)} `);
  return [
    paint("dim", `  ${names.join("")}`.trimEnd()),
    ...rows.map((letters, row) => {
      const drawn = letters.map((letter, column) => draw(letter, { row, column }));
      return paint("dim", String(row + 1).padStart(2)) + drawn.join("").trimEnd();
    }),
  ];
}

/** With its first square after a hint, and with both ends once the game is over. */
function describe({ word, clue, hint, squares }: SearchEntry): string {
  const place = squares ? lineName(squares) : hint ? squareName(hint) : "";
  return [clue, word].filter(Boolean).join(": ") + (place && ` (${place})`);
}

export function drawWordSearch(board: SearchBoard, lang: string | undefined, { texts }: Ui): string[] {
  const left = board.entries.filter(({ found }) => !found);
  const hasClues = left.some(({ clue }) => clue !== undefined);
  const list = hasClues ? left.map((entry) => `- ${describe(entry)}`) : [left.map(describe).join(", ")];
  const lines = left.length > 0 ? [`${board.progress}. ${texts.board.toFind}`, ...list] : [];
  return gridAndList(drawGrid(board, lang), (width) => lines.flatMap((line) => wrap(line, "  ", width)));
}
