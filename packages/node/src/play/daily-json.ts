import { readDailies } from "@wordgames/application";
import { appFor } from "../app.ts";
import { printJson, printNotes } from "../output.ts";
import type { DailyOptions } from "./request.ts";

/** `daily --json`, which plays nothing. */
export async function printDailyJson(options: DailyOptions): Promise<void> {
  const app = appFor(options);
  const { today, streak, on } = await readDailies(app, options.lang);
  const puzzles = on(today).puzzles.map(({ game, status }) => ({ game, status: status === "new" ? null : status }));
  printNotes(app.store.takeProblems());
  printJson({ day: today, streak, puzzles });
}
