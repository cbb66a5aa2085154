// One file to fetch, behind later.ts.
export { Ask } from "./ask.tsx";
export { GiveUp, Solve } from "./dialogs.tsx";
export { Help } from "./help.tsx";
export { LettersBoard } from "./letters-board.tsx";
export { Quiz } from "./quiz.tsx";
export { Result } from "./result.tsx";
