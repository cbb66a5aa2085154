export { parsePuzzleCode, puzzleCode, type SharedPuzzle, unknownGameOf } from "./puzzle-code.ts";
export { type Share, type ShareOptions, type ShareStyle, shareLines, shareOf } from "./share.ts";
export { type SharedResult, verdictsOf } from "./shared-result.ts";
