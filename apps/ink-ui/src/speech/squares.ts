// A crossword or a word search for a screen reader: what is at the cursor, and the whole board only when asked.

import { entryAt, firstCursor, placeIn, squareAt } from "@wordgames/application/grids/crossword-cursor";
import { spokenSquare } from "@wordgames/application/grids/spoken-square";
import { hasSquare, type SquareBoard } from "@wordgames/application/grids/squares";
import type { CrosswordBoard, Message, Round, SearchBoard, Square } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import type { Place } from "../play/squares/board.ts";
import { chosenLine, FIRST_SQUARE } from "../play/squares/search-keys.ts";
import { resultSentences } from "../play/squares/word-results.ts";
import type { Theme } from "../theme/theme.ts";
import { closingSentences, textsOf } from "./sentences.ts";

function atCrosswordCursor(board: CrosswordBoard, place: Place, { text, messages }: Theme): string[] {
  const cursor = place.cursor ?? firstCursor(board);
  const entry = entryAt(board, cursor);
  const { label, clue, lengths, squares } = entry;
  const nameOf = (square: Square): string => spokenSquare(squareAt(board, square), board, messages);
  return [
    `${label}: ${clue} (${lengths})`,
    `${label}: ${squares.map(nameOf).join(", ")}.`,
    text.squares.letterAt(placeIn(entry, cursor) + 1, squares.length, nameOf(cursor)),
  ];
}

function atSearchCursor(board: SearchBoard, place: Place, { text, shared }: Theme): string[] {
  const { square = FIRST_SQUARE } = place;
  const letterAt = ({ row, column }: Square): string => board.grid[row]?.[column] ?? "";
  const isFound = board.entries.some(({ found, squares }) => found && hasSquare(squares, square));
  const here = `${squareName(square)}: ${letterAt(square)}${isFound ? `, ${shared.grids.found}` : ""}.`;
  const line = chosenLine(board, place);
  if (line.length > 0) return [here, text.squares.chosen(line.map(letterAt).join(", "))];
  return [text.squares.row(square.row + 1, board.grid[square.row]?.join(", ") ?? ""), here];
}

function wordsToFind(board: SquareBoard, { text }: Theme): string[] {
  const left = board.shape === "search" ? board.entries.filter(({ found }) => !found) : [];
  return left.length > 0 ? [text.squares.toFind(left.map(({ word, clue }) => word ?? clue).join("; "))] : [];
}

export function gridSentences(
  round: Round<string>,
  board: SquareBoard,
  place: Place,
  messages: readonly Message[],
  theme: Theme,
): string[] {
  const { outcome, rules, view } = round;
  const hasMoved = (place.cursor ?? place.square) !== undefined;
  const atCursor =
    board.shape === "crossword" ? atCrosswordCursor(board, place, theme) : atSearchCursor(board, place, theme);
  if (outcome) {
    const ending = [outcome.headline, ...resultSentences(outcome, theme), ...closingSentences(outcome)];
    return [...ending, ...textsOf(messages), ...(hasMoved ? atCursor : [])];
  }
  return [
    ...(view.guesses.length === 0 ? rules : []),
    ...textsOf(messages),
    `${board.progress}.`,
    ...(hasMoved ? [] : wordsToFind(board, theme)),
    ...atCursor,
  ];
}
