// One file to fetch, behind lazy-components.ts.
export { Ask } from "./ask.tsx";
export { GiveUp, Solve } from "./dialogs.tsx";
export { Help } from "./help.tsx";
export { LettersBoard } from "./letters-board.tsx";
export { Quiz } from "./quiz.tsx";
export { Rack } from "./rack.tsx";
export { Result } from "./result.tsx";
export { SeveralBoards } from "./several-boards.tsx";
