import { UsageError } from "@wordgames/application";
import { coachedGames } from "@wordgames/application/coach";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import type { CoachRequest } from "@wordgames/node";
import { coachFor } from "@wordgames/node/coach";
import { type Input, withInput } from "../input.ts";
import { choose } from "../play/choose.ts";
import { print, printJson, printNotes } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { drawAdvice } from "./advice.ts";
import { coachRowByRow } from "./row-by-row.ts";

function adviceJson({ words, hint, solved, problem }: PuzzleAdvice): object {
  return { fitting: words.length, words, hint, solved, problem };
}

/** Asks for the game, if none is named, and then for the rows. */
export async function askCoach(request: CoachRequest, input: Input): Promise<void> {
  const dialogue = { input, ui: uiFor(request) };
  const game = request.game ?? (await choose(dialogue.ui.texts.menu.game, coachedGames(dialogue.ui), dialogue))?.game;
  if (game === undefined) return;
  const coach = await coachFor({ ...request, game });
  printNotes(coach.notes);
  await coachRowByRow(coach, dialogue);
}

export async function runCoach(request: CoachRequest): Promise<void> {
  const { game, json } = request;
  if (request.given === undefined && !json) return withInput((input) => askCoach(request, input));
  const coach = game === undefined ? undefined : await coachFor({ ...request, game });
  const given = request.given ?? coach?.opening;
  if (!coach || !given)
    throw new UsageError("--json asks no questions, so give the puzzle. For examples: coach --help");
  printNotes(coach.notes);
  const advice = coach.advise(given);
  const { problem } = advice;
  if (json && problem?.code !== "unreadable") printJson(adviceJson(advice));
  if (problem && problem.code !== "no-word") throw new UsageError(problem.message);
  if (!json) print(drawAdvice(coach.game, given, advice, uiFor(request)));
}
