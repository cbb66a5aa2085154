import {
  type GameView,
  type GridBoard,
  gameNamed,
  type LettersBoard,
  type Mark,
  type MarkedLetter,
  type Round,
} from "@wordgames/core";
import { displayWidth } from "@wordgames/node";
import type { Ui } from "../ui.ts";
import { drawFigure } from "./figure.ts";
import { pad, paint, type Style, wrap } from "./output.ts";

export const MARK_STYLES: Readonly<Partial<Record<Mark, Style>>> = { right: "green", elsewhere: "yellow" };
export const MARK_SIGNS: Readonly<Partial<Record<Mark, string>>> = { right: "G", elsewhere: "Y", absent: "-" };

function drawWord({ cells, display, length }: GameView<string>, { texts }: Ui): string {
  // Where the word has a real hyphen, a hyphen cannot also stand for a hidden letter.
  if (cells.includes("-"))
    return `${paint("bold", cells.map((cell) => cell ?? "_").join(""))}  (${texts.board.hiddenLetter})`;
  const separators = cells.filter((cell) => cell !== null && !/\p{L}/u.test(cell)).length;
  return `${paint("bold", display)}  (${texts.board.letters(length - separators)})`;
}

function drawLetters(view: GameView<string>, board: LettersBoard, facts: readonly string[], ui: Ui): string[] {
  const wrongWords = board.wrongWords ? [`${ui.messages.board.wrongWords}: ${board.wrongWords.join(", ")}`] : [];
  const beside = [ui.texts.board.word(drawWord(view, ui)), ...facts, ...wrongWords];
  if (board.figure === null) return beside.map((line) => `  ${line}`);
  return drawFigure(ui.figure, board.figure).map((line, row) => `  ${line}   ${beside[row - 1] ?? ""}`.trimEnd());
}

/** Each guess over its feedback: in Tiles a sign for each letter, and in Learndle the letters that are in place. */
export function drawRows(game: string, { rows }: GridBoard, { texts }: Ui): string[] {
  const hasSigns = gameNamed(game).feedback === "right-or-elsewhere";
  const width = Math.max(1, ...rows.flat().map(({ letter }) => displayWidth(letter)));
  const attempts = rows.flatMap((row, turn) => {
    const draw = (textOf: (letter: string, mark: Mark) => string): string =>
      row
        .map(({ letter, mark }) => paint(MARK_STYLES[mark], pad(textOf(letter, mark), width)))
        .join(" ")
        .trimEnd();
    const feedback = draw((letter, mark) => (hasSigns ? MARK_SIGNS[mark] : mark === "right" && letter) || "_");
    return [`  ${String(turn + 1).padStart(2)}. ${draw((letter) => letter)}`, `      ${feedback}`];
  });
  return hasSigns && rows.length > 0 ? [...attempts, `  ${texts.board.legend}`] : attempts;
}

function drawGrid(view: GameView<string>, board: GridBoard, facts: readonly string[], ui: Ui): string[] {
  const says = ui.texts.board;
  return [
    ...(board.rows.length > 0 ? [...drawRows(view.game, board, ui), ""] : [`  ${says.wordLength(view.length)}`]),
    ...facts.map((fact) => `  ${fact}`),
    ...(view.bank && view.status === "playing" ? wrap(says.bank(view.bank.join(" ")), "  ") : []),
  ];
}

/** A quiz does not tell the word's length. Each attempt has a pointer under every slip. */
function drawQuiz({ question = "", preview, board }: Round<string>, facts: readonly string[]): string[] {
  const attempts = (board.shape === "grid" ? board.rows : []).flatMap((row, turn) => {
    const letters = row.map(({ letter, slip, mark }) => paint(slip ? "red" : MARK_STYLES[mark], letter));
    const pointers = row.map(({ letter, slip }) => pad(slip ? "^" : "", displayWidth(letter))).join(" ");
    const under = pointers.includes("^") ? [`      ${paint("red", pointers.trimEnd())}`] : [];
    return [`  ${String(turn + 1).padStart(2)}. ${letters.join(" ")}`, ...under];
  });
  const asked = preview === undefined ? wrap(question, "  ").map((line) => paint("bold", line)) : [];
  return [...asked, ...attempts, ...facts.map((fact) => `  ${fact}`)];
}

/** With no keyboard on screen to mark, the letters that are ruled out get a line of their own. */
function drawAbsent(keyboard: readonly MarkedLetter[][], { texts }: Ui): string[] {
  const absent = keyboard.flat().flatMap(({ letter, mark }) => (mark === "absent" ? [letter] : []));
  return absent.length > 0 ? [texts.board.absent(absent.sort().join(" "))] : [];
}

export function drawBoard(round: Round<string>, keyboard: () => MarkedLetter[][], ui: Ui): string[] {
  const { view, board, facts } = round;
  const lines = facts.map(({ label, value }) => `${label}: ${value}`);
  if (round.question !== undefined) return drawQuiz(round, lines);
  if (board.shape === "letters") return drawLetters(view, board, lines, ui);
  return drawGrid(view, board, [...(board.rows.length > 0 ? drawAbsent(keyboard(), ui) : []), ...lines], ui);
}
