import type { PlayerOptions, ReviewRequest } from "@wordgames/node";
import { pastGames, reviewGame } from "@wordgames/node/history";
import { print, printJson, printNotes } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { drawReview } from "../screen/review.ts";
import { uiFor } from "../ui.ts";
import { choose, type Dialogue, numbered } from "./choose.ts";

const GAMES_A_PAGE = 15;

function showReview(request: ReviewRequest & { readonly id?: string }): void {
  const { view, review, notes } = reviewGame(request, { onProgress: showProgress });
  printNotes(notes);
  if (request.json) printJson({ ...view, moves: review.moves });
  else print(drawReview(review, uiFor(request).messages));
}

function listGames(options: PlayerOptions): void {
  const { games, none, notes } = pastGames(options);
  printNotes(notes);
  if (options.json) printJson({ games: games.map(({ label: _label, summary: _summary, ...game }) => game) });
  else if (games.length === 0) print([none]);
  // The latest comes last, where a terminal leaves it in view.
  else print([...numbered(games).reverse(), "", uiFor(options).texts.history.howToChoose]);
}

export function runReview(request: ReviewRequest): void {
  if (request.list) listGames(request);
  else showReview(request);
}

/** Offers the player's games a page at a time, and goes through the one that is chosen. */
export async function askReview(title: string, options: PlayerOptions, dialogue: Dialogue): Promise<void> {
  const { games, none, notes } = pastGames(options);
  printNotes(notes);
  if (games.length === 0) print(["", none]);
  for (let from = 0; from < games.length; from += GAMES_A_PAGE) {
    const earlier = from + GAMES_A_PAGE < games.length ? [dialogue.ui.texts.history.earlier] : [];
    const chosen = await choose(title, [...games.slice(from, from + GAMES_A_PAGE), ...earlier], dialogue);
    if (chosen === undefined) return;
    if ("id" in chosen) {
      print([""]);
      return showReview({ ...options, id: chosen.id as string });
    }
  }
}
