import type { GameView } from "../games/game.ts";
import { type Advice, advise } from "../solver/advice.ts";
import { fairWinCounter } from "../solver/bank/fair-play.ts";
import { isGridGame } from "../solver/outcome.ts";
import { type CoachLists, Position } from "../solver/position.ts";
import { worstFamily } from "../solver/review.ts";
import { countText, plural } from "../words/plural.ts";

export { reviewMoves } from "../solver/review.ts";
export { reviewGame } from "./review-page.ts";

/** A move to make, and why. */
export interface Hint {
  readonly guess: string;
  readonly text: string;
}

function whyLetter(position: Position, guess: string): string {
  const count = position.fitting.length;
  const families = position.families(guess);
  const holders = count - (families.find(({ hit }) => !hit)?.words.length ?? 0);
  if (count === 1) return `"${guess}" is in it`;
  const share = `"${guess}" is in ${holders === count ? (count === 2 ? "both" : "all") : countText(holders)} of them`;
  if (!position.view.evil || holders === count) return share;
  return `${share}, and leaves at most ${countText(worstFamily(families).words.length)}`;
}

function whyWord(position: Position, guess: string): string {
  const count = position.fitting.length;
  if (count === 1) return `it is "${position.fitting[0]}"`;
  const families = position.families(guess);
  const role = `"${guess}" is ${families.some(({ hit }) => hit) ? "one of them, and" : "not one of them, but"}`;
  const wins = fairWinCounter(position)?.(guess);
  if (position.left === 1) return `${role} this is the last attempt`;
  if (wins === count) return `${role} following the hints from here is sure to win`;
  if (wins !== undefined) return `${role} following the hints from here finds ${wins} of them in time`;
  return `${role} its clue will leave at most ${countText(worstFamily(families).words.length)}`;
}

function whyOutsideList(position: Position, { guess, basis }: Advice): string {
  if (basis === "dictionary") return `"${guess}" is a good guess among the dictionary's words`;
  if (basis === "nearest-word") return `"${guess}" is the nearest word left`;
  if (basis === "common-letter") return `"${guess}" is the likeliest letter left`;
  return position.dictionary
    ? `no word of the dictionary can be played, so only the word itself will do, and it may look like "${guess}"`
    : `"${guess}" is made up, but uses what you have found`;
}

/** The coach's move in a game that is not over, with the reason in plain words. */
export function giveHint(view: GameView, lists: CoachLists): Hint {
  const position = Position.latest(view, lists);
  const advice = advise(position);
  const { guess } = advice;
  const count = position.fitting.length;
  if (advice.basis !== "list") {
    const none = count === 0 ? "No word of the list fits" : "Hard mode refuses the words of the list that fit";
    return { guess, text: `Try "${guess}". ${none}; ${whyOutsideList(position, advice)}.` };
  }
  const still = position.turn > 0 ? "still " : "";
  const fit =
    count === 1 ? `Only one word of the ${view.bank ? "bank" : "list"} fits` : `${plural(count, "word")} ${still}fit`;
  const why = isGridGame(view.game) ? whyWord(position, guess) : whyLetter(position, guess);
  return { guess, text: `Try "${guess}". ${fit}; ${why}.` };
}
