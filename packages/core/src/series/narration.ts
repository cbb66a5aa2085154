// The sentences that tell how one game stands.
import { GAMES } from "../games/catalogue.ts";
import type { GameView } from "../games/game.ts";
import { plural } from "../words/plural.ts";
import { countFound } from "./board.ts";
import type { Board, Fact, Mark, MarkedLetter, Message } from "./snapshot.ts";

const SPOKEN_MARKS: Readonly<Record<Mark, string>> = {
  right: "right",
  elsewhere: "elsewhere",
  absent: "absent",
  miss: "not here",
  untried: "untried",
};
const SPOKEN_SEPARATORS: Readonly<Record<string, string>> = { " ": "space", "-": "hyphen", "'": "apostrophe" };

function fact(id: Fact["id"], label: string, value: string | number): Fact {
  return { id, label, value: String(value) };
}

function countMarks(row: readonly MarkedLetter[], mark: Mark): number {
  return row.filter((tile) => tile.mark === mark).length;
}

/** What the latest guess found, in a game that goes on. */
export function tellGuess(view: GameView, board: Board): Message {
  if (board.shape === "letters") {
    const letter = view.guesses.at(-1) ?? "";
    const found = countFound(letter, view);
    if (found === 0) return { tone: "bad", text: `There is no "${letter}" in the word.` };
    return { tone: "good", text: `Yes, "${letter}" is in the word${found > 1 ? ` ${found} times` : ""}.` };
  }
  const row = board.rows.at(-1) ?? [];
  const [right, elsewhere] = [countMarks(row, "right"), countMarks(row, "elsewhere")];
  const inPlace = `${right === 0 ? "No letter" : plural(right, "letter")} in the right place`;
  return {
    tone: right + elsewhere > 0 ? "good" : "bad",
    text: `${inPlace}${elsewhere > 0 ? `, ${elsewhere} elsewhere` : ""}.`,
  };
}

export function factsOf(view: GameView, series: { progress: string | undefined; best: number }): Fact[] {
  const { grid, scoreOnOffer } = GAMES[view.game];
  const facts = series.progress === undefined ? [] : [fact("progress", "List", series.progress)];
  if (grid) facts.push(fact("found", "Found so far", view.cells.map((cell) => cell ?? "_").join(" ")));
  else facts.push(fact("tried", "Letters tried", view.guesses.join(" ") || "none yet"));
  if (view.remaining !== null) facts.push(fact("remaining", GAMES[view.game].allowance, view.remaining));
  if (scoreOnOffer && view.status === "playing") facts.push(fact("offer", "Score on offer", scoreOnOffer(view)));
  if (scoreOnOffer) facts.push(fact("best", "Best of the series", series.best));
  return facts;
}

export function headlineOf({ status, game, guesses }: GameView): string {
  if (status === "quit") return "You gave up.";
  if (status === "lost") return "You lost.";
  if (GAMES[game].grid) return `You won in ${plural(guesses.length, "attempt")}!`;
  return `You won! Word completed in ${plural(guesses.length, "guess", "guesses")}.`;
}

export function speakBoard(view: GameView, board: Board, facts: readonly Fact[]): string {
  const cells = view.cells.map((cell) => (cell === null ? "blank" : (SPOKEN_SEPARATORS[cell] ?? cell)));
  const rows = board.shape === "grid" ? board.rows : [];
  const speakRow = (row: readonly MarkedLetter[], turn: number): string =>
    `Attempt ${turn + 1}, ${view.guesses[turn]}: ${row.map((tile) => `${tile.letter} ${SPOKEN_MARKS[tile.mark]}`).join(", ")}.`;
  return [
    `The word, ${cells.length} long: ${cells.join(", ")}.`,
    ...rows.map(speakRow),
    ...(view.bank ? [`Bank: ${view.bank.join(", ")}.`] : []),
    ...facts.filter(({ id }) => id !== "found").map(({ label, value }) => `${label}: ${value}.`),
  ].join(" ");
}
