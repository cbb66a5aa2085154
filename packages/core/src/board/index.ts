export { fillRack } from "../engine/rack.ts";
export type { AnyBoard, Board, GridBoard, LettersBoard, Mark, MarkedLetter } from "../engine/shapes.ts";
export { squareName } from "../engine/square-boards.ts";
export { boardsOf, drawingOf, type KeyboardOptions, keyboardOf, spokenBoard } from "./views.ts";
