import { type PlayerOptions, reviewLatest } from "@wordgames/node";
import { print, printJson, printNotes } from "../screen/output.ts";
import { drawPage } from "../screen/screen.ts";

export function showReview(options: PlayerOptions): void {
  const review = reviewLatest(options);
  printNotes(review.notes);
  if (options.json) printJson({ ...review.view, moves: review.moves() });
  else print(drawPage(review));
}
