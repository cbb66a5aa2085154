import type { GameView } from "../engine/game.ts";
import { type Advice, advise, type Basis } from "../solver/advice.ts";
import { fairWinCounter } from "../solver/bank/fair-play.ts";
import { sumOverWords } from "../solver/feedback.ts";
import { Position } from "../solver/position.ts";
import { sentences } from "../words/sentences.ts";
import type { HintMessages } from "./hint-messages.ts";
import { boardViews, type CoachOptions, knowledgeOf } from "./knowledge.ts";
import { coachSections } from "./messages.ts";
import { nudgeFor } from "./nudge.ts";

/** A move to make, with its reasons as numbers and as sentences. */
export interface Suggestion {
  /** A letter or a word that the game will accept. */
  readonly guess: string;
  /** What it rests on. */
  readonly basis: Basis;
  /** How many words of the list, or of the bank, fit before it. */
  readonly fitting: number;
  /** For how many of them it is right: they have the letter, or are the word. */
  readonly right: number;
  /** The most words that can be left after it, if it does not win. */
  readonly worstCase: number;
  /** In a fair game, how many of the words are found in time by following the coach from here. */
  readonly wins?: number;
  /** In a game of several boards, the index of the one that the figures speak of. */
  readonly board?: number;
  /** A first hint, which names neither the move nor the answer. */
  readonly nudge: string;
  /** The move, and why. */
  readonly reason: string;
}

type Figures = Omit<Suggestion, "nudge" | "reason">;

function whyFromList(
  { guess, fitting, right, worstCase, wins }: Figures,
  position: Position,
  says: HintMessages,
): string {
  if (position.playsLetters) {
    const isDodged = position.view.evil && right < fitting;
    return isDodged ? says.tryAgainstEvil(guess, worstCase) : says.tryLetter(guess, right, fitting);
  }
  if (fitting === 1) return says.tryOnlyWord(guess);
  if (position.left === 1) return says.tryLastAttempt(guess);
  return wins === undefined ? says.tryWord(guess, right > 0, worstCase) : says.tryInBank(guess, wins, fitting);
}

function why(figures: Figures, position: Position, says: HintMessages): string {
  const { guess, basis } = figures;
  if (basis === "list") return whyFromList(figures, position, says);
  if (basis === "dictionary") return says.tryFromDictionary(guess);
  if (basis === "nearest-word") return says.tryNearestWord(guess);
  if (basis === "common-letter") return says.tryCommonLetter(guess);
  return position.knowledge.dictionary ? says.trySomethingLike(guess) : says.tryMadeUp(guess);
}

export function explain({ guess, basis, position }: Advice, says: HintMessages): { figures: Figures; reason: string } {
  const families = position.families(guess);
  const goingOn = families.filter(({ hit }) => position.playsLetters || !hit);
  const wins = fairWinCounter(position)?.(guess);
  const figures: Figures = {
    guess,
    basis,
    fitting: position.fitting.length,
    right: sumOverWords(families, ({ hit }) => Number(hit)),
    worstCase: goingOn.reduce((most, { words }) => Math.max(most, words.length), 0),
    ...(wins !== undefined && { wins }),
  };
  return { figures, reason: why(figures, position, says) };
}

/**
 * The coach's move. It sees only the view, never the secret. Throws a RangeError if the game is over.
 * @example
 * const view = viewFromClues("tiles", [{ guess: "crane", clue: "-Y--G" }]);
 * const { guess, fitting, worstCase } = suggest(view, { words: englishWords(), dictionary: englishDictionary });
 */
export function suggest(view: GameView<string>, options: CoachOptions): Suggestion {
  const knowledge = knowledgeOf(view, options);
  if (view.status !== "playing") throw new RangeError("The game is over, so there is no move to suggest.");
  const boards = boardViews(view).map((board) => board.status === "playing" && Position.latest(board, knowledge));
  const advice = advise(boards.filter((board) => board !== false));
  const { position } = advice;
  const says = sentences(coachSections, options).hints;
  const { figures, reason } = explain(advice, says);
  const board = boards.indexOf(position);
  const isRefused = advice.basis !== "list" && figures.fitting > 0;
  const opening = [
    ...(view.boards ? [says.onBoard(board + 1)] : []),
    isRefused ? says.noneAllowed : says.fitting(figures.fitting, view.bank ? "bank" : "list", position.turn > 0),
  ];
  return {
    ...figures,
    ...(view.boards && { board }),
    nudge: [...opening, ...nudgeFor(position, advice.guess, says)].join(" "),
    reason: [...opening, reason].join(" "),
  };
}
