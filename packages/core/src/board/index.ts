export type { Board, GridBoard, LettersBoard, Mark, MarkedLetter } from "../engine/shapes.ts";
export { boardsOf, type KeyboardOptions, keyboardOf, spokenBoard } from "./views.ts";
