import type { CodeFault } from "./codes.ts";

/** A list that travels in a link or a page, and the result codes that come back. */
export interface ClassroomMessages {
  readonly badList: Readonly<Record<CodeFault, string>>;
  /** `start` is how the code begins. */
  badResult(fault: CodeFault, start: string, line: number): string;
  resultOfUnknownGame?(game: string, start: string, line: number): string;
  readonly noProof: string;
}

const RESULT_FAULTS: Readonly<Record<CodeFault, string>> = {
  damaged: "is damaged or cut short. Ask for it again",
  newer: "was made by a newer version of wordgames",
  "too-large": "is too long to be a result",
};

export const classroomMessages: ClassroomMessages = {
  badList: {
    damaged: "This link or page is broken. Part of it may be missing. Please ask for it again.",
    newer: "This link or page was made by a newer version of wordgames. Reload it, or ask for it as a file.",
    "too-large": "This list is too big for a link or a page.",
  },
  badResult: (fault, start, line) => `The code ${start}... on line ${line} ${RESULT_FAULTS[fault]}.`,
  resultOfUnknownGame: (game, start, line) =>
    `The code ${start}... on line ${line} is for the game "${game}", which is not loaded here.`,
  noProof: "A result code shows if it was copied wrongly. It cannot stop a pupil from cheating.",
};
