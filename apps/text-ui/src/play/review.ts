import { commandLineMessages, type PlayerOptions, reviewLatest } from "@wordgames/node";
import { print, printJson, printNotes } from "../screen/output.ts";
import { drawReview } from "../screen/review.ts";

export function showReview(options: PlayerOptions): void {
  const { view, review, notes } = reviewLatest(options);
  printNotes(notes);
  if (options.json) printJson({ ...view, moves: review.moves });
  else print(drawReview(review, commandLineMessages));
}
