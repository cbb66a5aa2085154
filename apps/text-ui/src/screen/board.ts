import type {
  GameView,
  GridBoard,
  LettersBoard,
  Mark,
  MarkedLetter,
  QuizBoard,
  RackBoard,
  Round,
  SeveralBoards,
} from "@wordgames/core";
import { displayWidth, widestLetter } from "@wordgames/node";
import type { Ui } from "../ui.ts";
import { drawCrossword } from "./crossword.ts";
import { drawFigure } from "./figure.ts";
import { pad, paint, type Style, shownWidth, wrap } from "./output.ts";
import { drawWordSearch } from "./word-search.ts";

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

/** Each guess over its feedback: a sign for each letter, as in Tiles, or else the letters that are in place. */
function drawAttempts(
  { rows, feedback: told }: GridBoard,
  hasSigns: boolean,
  faulty: readonly number[] = [],
): string[] {
  const width = widestLetter(rows.flat());
  return rows.flatMap((row, turn) => {
    const draw = (textOf: (letter: string, mark: Mark) => string): string =>
      row
        .map(({ letter, mark }) => paint(MARK_STYLES[mark], pad(textOf(letter, mark), width)))
        .join(" ")
        .trimEnd();
    const feedback = draw((letter, mark) => (hasSigns ? MARK_SIGNS[mark] : mark === "right" && letter) || "_");
    const flag = faulty.includes(turn) ? paint("red", "!") : " ";
    const guess = `${flag} ${String(turn + 1).padStart(2)}. ${draw((letter) => letter)}`;
    return told ? [`${guess}   ${told[turn] ?? ""}`] : [guess, `      ${feedback}`];
  });
}

/** The rows whose indexes are in `faulty` are flagged. */
export function drawRows(board: GridBoard, hasSigns: boolean, { texts }: Ui, faulty?: readonly number[]): string[] {
  return [
    ...drawAttempts(board, hasSigns, faulty),
    ...(hasSigns && board.rows.length > 0 ? [`  ${texts.board.legend}`] : []),
  ];
}

/** The letters that are in place would not tell which others are elsewhere, or absent. */
function showsSigns({ display }: GameView<string>, { rows, feedback }: GridBoard): boolean {
  return (
    !feedback && (/^[GY-]+$/.test(display) || rows.flat().some(({ mark }) => mark === "elsewhere" || mark === "absent"))
  );
}

function drawGrid(view: GameView<string>, board: GridBoard, facts: readonly string[], ui: Ui): string[] {
  const says = ui.texts.board;
  const opening = board.note === undefined ? [`  ${says.wordLength(view.length)}`] : [];
  return [
    ...(board.rows.length > 0 ? [...drawRows(board, showsSigns(view, board), ui), ""] : opening),
    ...(board.note === undefined ? [] : wrap(board.note, "  ").map((line) => paint("bold", line))),
    ...facts.map((fact) => `  ${fact}`),
    ...(view.bank && view.status === "playing" ? wrap(says.bank(view.bank.join(" ")), "  ") : []),
  ];
}

/** A quiz does not tell the word's length. Each attempt has a pointer under every slip. */
function drawQuiz(round: Round<string>, { rows, note }: QuizBoard, facts: readonly string[]): string[] {
  const { question = "", sentence, preview } = round;
  const attempts = rows.flatMap((row, turn) => {
    const letters = row.map(({ letter, slip, mark }) => paint(slip ? "red" : MARK_STYLES[mark], letter));
    const pointers = row.map(({ letter, slip }) => pad(slip ? "^" : "", displayWidth(letter))).join(" ");
    const under = pointers.includes("^") ? [`      ${paint("red", pointers.trimEnd())}`] : [];
    return [`  ${String(turn + 1).padStart(2)}. ${letters.join(" ")}`, ...under];
  });
  const asked = preview === undefined ? wrap(question, "  ").map((line) => paint("bold", line)) : [];
  const under = [sentence, note].flatMap((text) => (text === undefined ? [] : wrap(text, "  ")));
  return [...asked, ...under, ...attempts, ...facts.map((fact) => `  ${fact}`)];
}

function drawRack(
  view: GameView<string>,
  { label, letters, wrongWords }: RackBoard,
  facts: readonly string[],
  ui: Ui,
): string[] {
  const spaced = (cells: GameView["cells"]): string =>
    cells.map((cell) => (cell === " " ? "/" : (cell ?? "_"))).join(" ");
  return [
    `${label}: ${paint("bold", spaced(letters))}`,
    ui.texts.board.word(spaced(view.cells)),
    ...(wrongWords.length > 0 ? [`${ui.messages.board.wrongWords}: ${wrongWords.join(", ")}`] : []),
    ...facts,
  ].map((line) => `  ${line}`);
}

/** Side by side, as many as fit in a line. */
function drawSeveral(view: GameView<string>, { boards }: SeveralBoards, facts: readonly string[], ui: Ui): string[] {
  const blocks = boards.map(({ view, board }) =>
    board.shape === "grid" ? drawAttempts(board, showsSigns(view, board)) : drawLetters(view, board, [], ui),
  );
  const width = Math.max(1, ...blocks.flat().map(shownWidth)) + 2;
  const padded = (line = ""): string => line + " ".repeat(width - shownWidth(line));
  const abreast = Math.max(1, Math.floor((process.stdout.columns || 80) / width));
  const lines: string[] = [];
  while (blocks.length > 0) {
    const band = blocks.splice(0, abreast);
    for (let at = 0; band.some((block) => at < block.length); at++) {
      lines.push(
        band
          .map((block) => padded(block[at]))
          .join("")
          .trimEnd(),
      );
    }
  }
  const { legend, wordLength } = ui.texts.board;
  const hasSigns = boards.some(({ view, board }) => board.shape === "grid" && showsSigns(view, board));
  const note = lines.length === 0 ? [wordLength(view.length)] : hasSigns ? [legend] : [];
  return [...lines, ...[...note, ...facts].map((line) => `  ${line}`)];
}

/** With no keyboard on screen to mark, the letters that are ruled out get a line of their own. */
function drawAbsent(keyboard: readonly MarkedLetter[][], { texts }: Ui): string[] {
  const absent = keyboard.flat().flatMap(({ letter, mark }) => (mark === "absent" ? [letter] : []));
  return absent.length > 0 ? [texts.board.absent(absent.sort().join(" "))] : [];
}

export function drawBoard(round: Round<string>, keyboard: () => MarkedLetter[][], ui: Ui): string[] {
  const { view, drawing: board = round.board } = round;
  const facts = round.facts.map(({ label, value }) => `${label}: ${value}`);
  switch (board.shape) {
    case "letters":
      return drawLetters(view, board, facts, ui);
    case "grid":
      return drawGrid(view, board, [...(board.rows.length > 0 ? drawAbsent(keyboard(), ui) : []), ...facts], ui);
    case "quiz":
      return drawQuiz(round, board, facts);
    case "rack":
      return drawRack(view, board, facts, ui);
    case "several":
      return drawSeveral(view, board, facts, ui);
    case "crossword":
      return drawCrossword(board, view.lang);
    case "search":
      return drawWordSearch(board, view.lang, ui);
  }
}
