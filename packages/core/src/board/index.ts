export { type Board, boardsOf, type GridBoard, type LettersBoard, type Mark, type MarkedLetter } from "./board.ts";
export { type KeyboardOptions, keyboardOf } from "./keyboard.ts";
export { spokenBoard } from "./narration.ts";
