export type { AnyBoard, Board, GridBoard, LettersBoard, Mark, MarkedLetter } from "../engine/shapes.ts";
export { boardsOf, drawingOf, type KeyboardOptions, keyboardOf, spokenBoard } from "./views.ts";
