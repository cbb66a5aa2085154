import { printable } from "../words/printable.ts";
import { countFound, drawBoard } from "./board.ts";
import type { BoardMessages } from "./board-messages.ts";
import type { GameDefinition } from "./definition.ts";
import type { GameView, Remark } from "./game.ts";
import type { GameSections } from "./messages.ts";
import type { AnyBoard, Fact, GridBoard, Mark, MarkedLetter } from "./shapes.ts";
import { squareName } from "./square-boards.ts";

function tellRow(
  row: readonly MarkedLetter[],
  view: GameView<string>,
  game: GameDefinition,
  says: BoardMessages,
): Remark {
  const placeOf = (at: number): number => row.slice(0, at + 1).filter(({ slip }) => slip !== "missing").length;
  const slips = row.flatMap(({ slip, letter }, at) =>
    slip ? says.slip(slip, letter, row[at - 1]?.letter, placeOf(at)) : [],
  );
  if (slips.length > 0) return { tone: "bad", text: says.misspelled(slips) };
  if (typeof game.feedback !== "string") {
    return { tone: "info", text: says.rowShows(view.guesses.at(-1) ?? "", printable(view.clues.at(-1) ?? "")) };
  }
  const count = (mark: Mark): number => row.filter((tile) => tile.mark === mark).length;
  const [right, elsewhere] = [count("right"), count("elsewhere")];
  return { tone: right + elsewhere > 0 ? "good" : "bad", text: says.rowFound(right, elsewhere) };
}

/** What the latest guess found, in a game that goes on. */
export function tellGuess(view: GameView<string>, game: GameDefinition, messages: GameSections): Remark {
  const [board, guess, says] = [drawBoard(view, game, messages), view.guesses.at(-1) ?? "", messages.board];
  switch (board.shape) {
    case "letters": {
      if (board.wrongWords?.includes(guess)) return { tone: "bad", text: says.wrongWord(guess) };
      const found = countFound(guess, view);
      return found > 0
        ? { tone: "good", text: says.letterFound(guess, found) }
        : { tone: "bad", text: says.letterAbsent(guess) };
    }
    case "grid":
    case "quiz":
      return tellRow(board.rows.at(-1) ?? [], view, game, says);
    case "rack":
      return { tone: "bad", text: says.wrongWord(guess) };
    case "several": {
      const solved = board.boards.filter((each) => each.view.status === "won");
      return { tone: "info", text: says.boardsSolved(solved.length, board.boards.length) };
    }
    case "crossword":
    case "search":
      return { tone: "info", text: `${board.progress}.` };
  }
}

function speakRows(rows: GridBoard["rows"], view: GameView<string>, says: BoardMessages): string[] {
  return rows.map((row, turn) => {
    const isMarked = row.some(({ mark }) => mark !== "untried");
    const tiles = isMarked
      ? row.map(({ letter, mark, slip }) =>
          slip === "missing" ? says.marks[slip] : `${letter} ${says.marks[slip ?? mark]}`,
        )
      : [printable(view.clues[turn] ?? "")];
    return says.spokenRow(turn + 1, view.guesses[turn] ?? "", tiles);
  });
}

function speakBoard(board: AnyBoard, view: GameView<string>, says: BoardMessages): string[] {
  const nameOf = (cell: string | null): string => (cell === null ? says.blank : (says.separators[cell] ?? cell));
  const word = says.spokenWord(view.cells.map(nameOf));
  switch (board.shape) {
    case "letters":
      return [word];
    case "grid":
      return [board.note ?? word, ...speakRows(board.rows, view, says)];
    case "quiz":
      return [...(board.note ? [board.note] : []), ...speakRows(board.rows, view, says)];
    case "rack":
      return [`${board.label}: ${board.letters.map(nameOf).join(", ")}.`, ...(view.cells.some(Boolean) ? [word] : [])];
    case "several":
      return board.boards.flatMap((each, at) => [says.spokenBoard(at + 1), ...speakBoard(each.board, each.view, says)]);
    case "crossword":
      return [
        `${board.progress}.`,
        ...board.entries.map(({ label, clue, lengths, squares }) => {
          const letters = squares.map(({ row, column }) => nameOf(board.squares[row]?.[column]?.letter ?? null));
          return `${label}: ${clue} (${lengths}): ${letters.join(", ")}.`;
        }),
      ];
    case "search":
      return [
        `${board.progress}.`,
        ...board.entries.flatMap(({ found, word, clue }) => (found ? [] : `${word ?? clue}.`)),
        ...board.grid.map((letters, row) => `${squareName({ row, column: 0 })}: ${letters.join(", ")}.`),
      ];
  }
}

export function speak(board: AnyBoard, view: GameView<string>, says: BoardMessages, facts: readonly Fact[]): string {
  const wrongWords = ("wrongWords" in board && board.wrongWords) || [];
  return [
    ...speakBoard(board, view, says),
    ...(view.bank ? [says.spokenBank(view.bank)] : []),
    ...facts.filter(({ id }) => id !== "found").map(({ label, value }) => `${label}: ${value}.`),
    ...(wrongWords.length > 0 ? [`${says.wrongWords}: ${wrongWords.join(", ")}.`] : []),
  ].join(" ");
}
