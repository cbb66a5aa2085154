import { UsageError } from "@wordgames/application";
import { coachedGames } from "@wordgames/application/coach";
import { CoachMemory } from "@wordgames/application/coach-memory";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import type { CoachRequest } from "@wordgames/node";
import { coachFor } from "@wordgames/node/coach";
import { type Input, withInput } from "../input.ts";
import { choose } from "../play/choose.ts";
import { paint, print, printJson, printNotes } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { drawAdvice, drawPuzzle } from "./advice.ts";
import { coachRowByRow, type StepMemory } from "./row-by-row.ts";

/** A run has one input, so the menu's coach finds its puzzles again by it. */
const memories = new WeakMap<Input, StepMemory>();

function adviceJson({ words, hint, solved, problem }: PuzzleAdvice): object {
  return { fitting: words.length, words, hint, solved, problem };
}

/** Asks for the game, if none is named, and then for the rows. */
export async function askCoach(request: CoachRequest, input: Input): Promise<void> {
  const dialogue = { input, ui: uiFor(request) };
  const game = request.game ?? (await choose(dialogue.ui.texts.menu.game, coachedGames(dialogue.ui), dialogue))?.game;
  if (game === undefined) return;
  const memory: StepMemory = memories.get(input) ?? new CoachMemory();
  memories.set(input, memory);
  const coach = await coachFor({ ...request, game }, memory.lang);
  printNotes(coach.notes);
  await coachRowByRow(coach, memory, dialogue);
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
  const ui = uiFor(request);
  if (!json && problem?.code === "contradiction" && problem.rows.length > 0)
    print(drawPuzzle(coach.game, given, advice, ui));
  if (problem && problem.code !== "no-word") throw new UsageError(problem.message);
  if (!json) print([paint("dim", coach.wordsInUse), ...drawAdvice(coach.game, given, advice, ui)]);
}
