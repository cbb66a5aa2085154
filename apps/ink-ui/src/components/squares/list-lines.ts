// The clues and the words that are listed beside a grid, as lines.

import { lineName } from "@wordgames/application/grids/search-selection";
import type { Verdict } from "@wordgames/application/grids/verdicts";
import type { CrosswordBoard, Outcome, SearchBoard } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import { printable } from "@wordgames/core/words";
import { displayWidth, widest, wrapped } from "@wordgames/node";
import { graphemes } from "../../letters.ts";
import { wordResults } from "../../play/squares/word-results.ts";
import type { Style } from "../../theme/palettes.ts";
import type { Theme } from "../../theme/theme.ts";
import type { Run } from "./grid-lines.ts";
import type { GridLayout } from "./layout.ts";

interface Item {
  /** Hangs before the text. */
  readonly lead: string;
  readonly text: string;
  readonly style?: Style;
}

type ListRoom = Pick<GridLayout, "textWidth" | "isTextBeside">;

const COLUMN_GAP = 1;
/** Beside a grid there is height to spare, and a list is easier to read down than across. */
const FEWEST_ROWS_BESIDE = 10;

/** A clue in Chinese has no spaces to break at. */
function cutToWidth(line: string, width: number): string[] {
  if (displayWidth(line) <= width) return [line];
  const pieces = [""];
  for (const letter of graphemes(line)) {
    if (displayWidth(pieces.at(-1) + letter) > width) pieces.push("");
    pieces[pieces.length - 1] += letter;
  }
  return pieces;
}

function paragraph({ lead, text, style }: Item, width: number): Run[][] {
  const indent = displayWidth(lead);
  return wrapped(text, width - indent)
    .flatMap((line) => cutToWidth(line, width - indent))
    .map((line, at) => [
      { text: at === 0 ? lead : " ".repeat(indent), style: { ...style, strikethrough: false } },
      { text: line, style },
    ]);
}

/** In as few rows as the width allows, to be read down each column. */
function inColumns(items: readonly Item[], room: ListRoom, rows = room.isTextBeside ? FEWEST_ROWS_BESIDE : 1): Run[][] {
  const { textWidth: width } = room;
  if (rows >= items.length) return items.flatMap((item) => paragraph(item, width));
  const columns = Array.from({ length: Math.ceil(items.length / rows) }, (_, at) =>
    items.slice(at * rows, (at + 1) * rows),
  );
  const widths = columns.map((column) => widest(column.map(({ lead, text }) => lead + text)));
  if (widths.reduce((sum, each) => sum + COLUMN_GAP + each) > width) return inColumns(items, room, rows + 1);
  return Array.from({ length: rows }, (_, row) =>
    columns.flatMap((column, at) => {
      const item = column[row];
      if (item === undefined) return [];
      const rest = at === columns.length - 1 ? 0 : (widths[at] ?? 0) + COLUMN_GAP - displayWidth(item.lead + item.text);
      return [...paragraph(item, width).flat(), { text: " ".repeat(rest) }];
    }),
  );
}

export function verdictLook(verdict: Verdict, { glyphs, palette }: Theme): { sign: string; style: Style } {
  if (verdict === "missed") return { sign: glyphs.revealed, style: palette.tones.bad };
  return { sign: verdict === "found" ? glyphs.tick : glyphs.hinted, style: {} };
}

export function resultLines(outcome: Outcome, room: ListRoom, theme: Theme): Run[][] {
  const items = wordResults(outcome).map(({ word, verdict }): Item => {
    const { sign, style } = verdictLook(verdict, theme);
    return { lead: `${sign} `, text: word, style };
  });
  return inColumns(items, room);
}

/** The clues under their headings, and the middle line of the one that is `current`. */
export function clueLines(
  board: CrosswordBoard,
  current: string | undefined,
  width: number,
  { glyphs, palette }: Theme,
): { lines: Run[][]; focus: number } {
  const lines: Run[][] = [];
  let focus = 0;
  for (const [at, { id, number, direction, clue, lengths, isFull, word }] of board.entries.entries()) {
    if (direction !== board.entries[at - 1]?.direction)
      lines.push([{ text: board.headings[direction], style: palette.accent }]);
    const isCurrent = id === current;
    const lead = `${isCurrent ? glyphs.pointer : isFull && !word ? glyphs.full : " "}${String(number).padStart(2)} `;
    const style = isCurrent ? palette.accent : isFull && !word ? palette.muted : undefined;
    const own = paragraph({ lead, text: `${clue} (${lengths})${word ? `: ${word}` : ""}`, style }, width);
    if (isCurrent) focus = lines.length + Math.floor(own.length / 2);
    lines.push(...own);
  }
  return { lines, focus };
}

/** The words of a word search, or their clues. */
export function searchLines(entries: SearchBoard["entries"], room: ListRoom, theme: Theme): Run[][] {
  const { glyphs, palette } = theme;
  const hasClues = entries.some(({ clue }) => clue !== undefined);
  const items = entries.map(({ word, clue, found, squares, hint }): Item => {
    const name = [clue, word && printable(word)].filter(Boolean).join(": ");
    if (found) return { lead: `${glyphs.tick} `, text: name, style: { ...palette.muted, strikethrough: true } };
    if (squares) return { lead: `${glyphs.revealed} `, text: `${name} ${lineName(squares)}`, style: palette.tones.bad };
    if (hint) return { lead: `${glyphs.hinted} `, text: `${name} ${squareName(hint)}`, style: palette.accent };
    return { lead: hasClues ? "- " : "  ", text: name };
  });
  return hasClues ? items.flatMap((item) => paragraph(item, room.textWidth)) : inColumns(items, room);
}
