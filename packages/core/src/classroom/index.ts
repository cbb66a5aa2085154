export { type Assignment, type AssignmentCheck, packAssignment, unpackAssignment } from "./assignment.ts";
export type { CodeFault } from "./codes.ts";
export { type BadResult, type HandedIn, readResultCodes, resultCode } from "./result-code.ts";
