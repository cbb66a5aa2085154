export type { Basis } from "../solver/advice.ts";
export type { EffortName, PlayedGame } from "../solver/play-out.ts";
export { type CoachOptions, candidates } from "./knowledge.ts";
export type { SkillMeasure } from "./move-worth.ts";
export { coachPuzzle, type PuzzleAdvice, type PuzzleOptions, rowsOfPattern } from "./outside-puzzle.ts";
export { type MoveReview, type Review, type ReviewOptions, review, type WordSource } from "./review.ts";
export { type SelfplayOptions, type SelfplayResult, selfplay } from "./selfplay.ts";
export { type Suggestion, suggest } from "./suggest.ts";
export { type ClueOptions, type ClueRow, viewFromClues } from "./view-from-clues.ts";
