import { type ReviewedGame, reviewGame } from "@wordgames/application/history";
import { appFor, type PlayerOptions, type ReviewRequest } from "@wordgames/node";
import { numberedGames, reviewNumbered } from "@wordgames/node/history";
import { print, printJson, printNotes } from "../screen/output.ts";
import { showProgress } from "../screen/progress.ts";
import { drawReview } from "../screen/review.ts";
import { uiFor } from "../ui.ts";
import { choose, type Dialogue, numbered, printPages, waitForEnter } from "./choose.ts";

const GAMES_A_PAGE = 15;

function showReview({ view, review, notes }: ReviewedGame, request: PlayerOptions): void {
  printNotes(notes);
  if (request.json) printJson({ ...view, moves: review.moves });
  else print(drawReview(review, uiFor(request).messages));
}

async function listGames(options: PlayerOptions): Promise<void> {
  const { games, none, notes } = await numberedGames(options);
  printNotes(notes);
  if (options.json) printJson({ games: games.map(({ label: _label, summary: _summary, ...game }) => game) });
  else if (games.length === 0) print([none]);
  // The latest comes last, where a terminal leaves it in view.
  else print([...numbered(games).reverse(), "", uiFor(options).texts.history.howToChoose]);
}

export async function runReview(request: ReviewRequest): Promise<void> {
  if (request.list) await listGames(request);
  else showReview(await reviewNumbered(request, showProgress), request);
}

/** Offers the player's games a page at a time, and goes through the one that is chosen. */
export async function askReview(title: string, options: PlayerOptions, dialogue: Dialogue): Promise<void> {
  const { games, none, notes } = await numberedGames(options);
  printNotes(notes);
  if (games.length === 0) {
    print(["", none]);
    return waitForEnter(dialogue);
  }
  for (let from = 0; from < games.length; from += GAMES_A_PAGE) {
    const earlier = from + GAMES_A_PAGE < games.length ? [dialogue.ui.texts.history.earlier] : [];
    const chosen = await choose(title, [...games.slice(from, from + GAMES_A_PAGE), ...earlier], dialogue);
    if (chosen === undefined) return;
    if ("id" in chosen) {
      print([""]);
      const reviewed = await reviewGame(appFor(options, showProgress), [chosen.id as string]);
      printNotes(reviewed.notes);
      await printPages(drawReview(reviewed.review, dialogue.ui.messages), dialogue);
      return waitForEnter(dialogue);
    }
  }
}
