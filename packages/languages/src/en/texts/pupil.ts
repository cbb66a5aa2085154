import { words as someWords } from "../counts.ts";

/** The sentences that pupils see around a game. */
export const texts = {
  copied: "Copied.",
  copyByHand: "It is selected. To copy it, press Ctrl+C or hold your finger on it.",
  listSize: (count: number): string => someWords(count),
  name: "Your name",
  nameAdvice:
    "Does someone in your class have the same name? Add the first letter of your last name. Type it the same way every time.",
  start: "Start",
  handIn: "Hand in",
  getCode: "Get my result code",
  playOn: "Keep playing",
  code: "Your result code",
  codeMeans: "Give the whole code to your teacher. If you play some more, you get a new code to hand in.",
  noCode: "Finish a word, and your result code will be here.",
  played: (words: number, listSize: number): string => `You have played ${words} of ${someWords(listSize)}.`,
  copyCode: "Copy the code",
  nextPupil: "Someone else's turn",
  rounds: { test: "The test", "rest-of-test": "The rest of the test" },
  practice: (count: number): string => `Practice of ${someWords(count)}`,
  mark: (right: number, listSize: number): string => `Your test: ${right} of ${someWords(listSize)} right first time.`,
  goOnWithTest: "Go on with the test",
  practise: (count: number): string => `Practise ${someWords(count)}`,
  nothingLeft: "You have no words left to practise.",
  practiseAll: "Practise the whole list",
  /** In a crossword or a word search. */
  grids: {
    part: (round: string, count: number, listSize: number): string => `${round}: ${count} of ${someWords(listSize)}`,
    mark: (right: number, listSize: number): string =>
      `Your test: ${right} of ${someWords(listSize)} found with no help.`,
    notInCode: "A grid goes into your code when you finish it or give up. Until then it is only on this computer.",
    askHandIn: "Hand in your grid as it is?",
    handInMeans:
      "This is the same as giving up. Your right words count, you will see the others, and you cannot go on with this grid.",
    handInAsItIs: "Hand it in as it is",
    backToGrid: "Back to the grid",
    playMore: "Play a new grid",
    markStays: "Your mark stays the same if you play again.",
    notKept: "Your learning platform has no room for this grid. Finish it now, or it will be empty next time.",
    finishedWithout: "The grids that you finished are saved. The last one will be empty next time.",
  },
  haveCode: "Played this list on another computer?",
  pasteCode: "Paste your last result code",
  useCode: "Go on from my code",
  codeFaults: {
    "no-code": "There is no result code here. A code starts with WGR.",
    damaged: "This code is damaged or cut short. Copy all of it again.",
    newer: "This code comes from a newer version. Ask your teacher for the new link or file.",
    "other-list": "This code is for a different list or test.",
    "several-pupils": "There are codes of more than one person here. Paste only yours.",
  },
  isYours: (name: string): string => `This code belongs to ${name}. Is that you?`,
  isYoursMeans: (name: string): string => `If you say yes, the words you have played here as ${name} are added to it.`,
  /** In a learning platform. */
  finish: "Finish",
  finished: "Your work is saved. You can close this window.",
  notSent: "Your latest answers are not saved yet. Keep this window open. We will keep trying.",
  sendAgain: "Try now",
  noPlatform: "Your learning platform does not answer. Close this window, and open the activity again.",
  markLocked: "You have done this test already, and your mark stays. What you play now is not saved.",
  /** All that shows of a whole page whose script does not run. */
  notRunning:
    "iPads and iPhones cannot play this file. Ask your teacher for the link. On a computer, save the file and open it in a web browser.",
  /** All that shows of a page that lacks its end. */
  cutShort: "Part of this file is missing. Download it again, or ask your teacher for it again.",
};

export type PupilTexts = typeof texts;
