import {
  type GameView,
  type GridBoard,
  gameNamed,
  type LettersBoard,
  type Mark,
  type MarkedLetter,
  type Round,
  type Series,
} from "@wordgames/core";
import { plural } from "@wordgames/core/messages";
import { displayWidth } from "@wordgames/node";
import { drawFigure } from "./figure.ts";
import { pad, paint, type Style, wrap } from "./output.ts";

export const MARK_STYLES: Readonly<Partial<Record<Mark, Style>>> = { right: "green", elsewhere: "yellow" };
export const MARK_SIGNS: Readonly<Partial<Record<Mark, string>>> = { right: "G", elsewhere: "Y", absent: "-" };

function drawWord({ cells, display, length }: GameView<string>): string {
  // Where the word has a real hyphen, a hyphen cannot also stand for a hidden letter.
  if (cells.includes("-")) return `${paint("bold", cells.map((cell) => cell ?? "_").join(""))}  (_ is a hidden letter)`;
  const separators = cells.filter((cell) => cell !== null && !/\p{L}/u.test(cell)).length;
  return `${paint("bold", display)}  (${plural(length - separators, "letter")})`;
}

function drawLetters(view: GameView<string>, { figure }: LettersBoard, facts: readonly string[]): string[] {
  const beside = [`Word: ${drawWord(view)}`, ...facts];
  if (figure === null) return beside.map((line) => `  ${line}`);
  return drawFigure(figure).map((line, row) => `  ${line}   ${beside[row - 1] ?? ""}`.trimEnd());
}

/** Each guess over its clue: in Tiles a sign for each letter, and in Learndle the letters that are in place. */
function drawGrid(view: GameView<string>, { rows }: GridBoard, facts: readonly string[]): string[] {
  const hasSigns = gameNamed(view.game).feedback === "right-or-elsewhere";
  const width = Math.max(1, ...rows.flat().map(({ letter }) => displayWidth(letter)));
  const attempts = rows.flatMap((row, turn) => {
    const draw = (textOf: (letter: string, mark: Mark) => string): string =>
      row
        .map(({ letter, mark }) => paint(MARK_STYLES[mark], pad(textOf(letter, mark), width)))
        .join(" ")
        .trimEnd();
    const clue = draw((letter, mark) => (hasSigns ? MARK_SIGNS[mark] : mark === "right" && letter) || "_");
    return [`  ${String(turn + 1).padStart(2)}. ${draw((letter) => letter)}`, `      ${clue}`];
  });
  const legend = hasSigns ? ["  (G right, Y elsewhere, - absent)", ""] : [""];
  return [
    ...(rows.length > 0 ? [...attempts, ...legend] : [`  The word has ${plural(view.length, "letter")}.`]),
    ...facts.map((fact) => `  ${fact}`),
    ...(view.bank && view.status === "playing" ? wrap(`Bank: ${view.bank.join(" ")}`, "  ") : []),
  ];
}

/** With no keyboard on screen to mark, the letters that are ruled out get a line of their own. */
function drawAbsent(keyboard: readonly MarkedLetter[][]): string[] {
  const absent = keyboard.flat().flatMap(({ letter, mark }) => (mark === "absent" ? [letter] : []));
  return absent.length > 0 ? [`Not in the word: ${absent.sort().join(" ")}`] : [];
}

export function drawBoard({ view, board, facts }: Round<string>, series: Series<string>): string[] {
  const lines = facts.map(({ label, value }) => `${label}: ${value}`);
  if (board.shape === "letters") return drawLetters(view, board, lines);
  return drawGrid(view, board, [...(board.rows.length > 0 ? drawAbsent(series.getKeyboard()) : []), ...lines]);
}
