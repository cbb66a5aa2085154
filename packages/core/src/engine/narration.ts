import { printable } from "../words/printable.ts";
import { countFound, markedGuesses, wrongWordsOf } from "./board.ts";
import type { BoardMessages } from "./board-messages.ts";
import type { GameDefinition } from "./definition.ts";
import type { GameView } from "./game.ts";
import type { Fact, Mark } from "./shapes.ts";

/** What the latest guess found, in a game that goes on, and whether that is good news. */
export function tellGuess(
  view: GameView<string>,
  game: GameDefinition,
  says: BoardMessages,
): { good?: boolean; text: string } {
  const guess = view.guesses.at(-1) ?? "";
  if (view.boards) {
    return { text: says.boardsSolved(view.boards.filter(({ status }) => status === "won").length, view.boards.length) };
  }
  const row = markedGuesses(view, game).at(-1) ?? [];
  if (game.plays === "letters") {
    if (row.length > 1) return { good: false, text: says.wrongWord(guess) };
    const found = countFound(guess, view);
    return { good: found > 0, text: found > 0 ? says.letterFound(guess, found) : says.letterAbsent(guess) };
  }
  const placeOf = (at: number): number => row.slice(0, at + 1).filter(({ slip }) => slip !== "missing").length;
  const slips = row.flatMap(({ slip, letter }, at) =>
    slip ? says.slip(slip, letter, row[at - 1]?.letter, placeOf(at)) : [],
  );
  if (slips.length > 0) return { good: false, text: says.misspelled(slips) };
  if (typeof game.feedback !== "string") return { text: says.rowShows(guess, printable(view.clues.at(-1) ?? "")) };
  const count = (mark: Mark): number => row.filter((tile) => tile.mark === mark).length;
  return { good: count("right") + count("elsewhere") > 0, text: says.rowFound(count("right"), count("elsewhere")) };
}

function speakOne(view: GameView<string>, game: GameDefinition, says: BoardMessages): string[] {
  const cells = view.cells.map((cell) => (cell === null ? says.blank : (says.separators[cell] ?? cell)));
  const rows = game.plays === "words" ? markedGuesses(view, game) : [];
  const spokenRows = rows.map((row, turn) => {
    const isMarked = row.some(({ mark }) => mark !== "untried");
    const tiles = isMarked
      ? row.map(({ letter, mark, slip }) =>
          slip === "missing" ? says.marks[slip] : `${letter} ${says.marks[slip ?? mark]}`,
        )
      : [printable(view.clues[turn] ?? "")];
    return says.spokenRow(turn + 1, view.guesses[turn] ?? "", tiles);
  });
  return game.isQuiz ? spokenRows : [says.spokenWord(cells), ...spokenRows];
}

export function speak(
  view: GameView<string>,
  game: GameDefinition,
  says: BoardMessages,
  facts: readonly Fact[],
): string {
  const wrongWords = wrongWordsOf(view, game);
  return [
    ...(view.boards?.flatMap((board, at) => [says.spokenBoard(at + 1), ...speakOne(board, game, says)]) ??
      speakOne(view, game, says)),
    ...(view.bank ? [says.spokenBank(view.bank)] : []),
    ...facts.filter(({ id }) => id !== "found").map(({ label, value }) => `${label}: ${value}.`),
    ...(wrongWords.length > 0 ? [`${says.wrongWords}: ${wrongWords.join(", ")}.`] : []),
  ].join(" ");
}
