import { playerOf, summaries } from "@wordgames/application";
import type { GameSummary } from "@wordgames/core/statistics";
import { appFor } from "../app.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { printNotes } from "../output.ts";
import type { StatsOptions } from "../play/request.ts";
import { writeOutput } from "../write-output.ts";

/** Prints a report on the records that can be read, and names the others on standard error. */
export async function printStatistics(
  options: StatsOptions,
  report: (games: readonly GameSummary[]) => string,
  show: (text: string) => unknown = (text) => writeOutput(text, options),
): Promise<void> {
  const { all, out } = options;
  const app = appFor(options);
  const games = await summaries(app, all ? undefined : playerOf(app));
  const problems = app.store.takeProblems();
  const hasFailed = problems.length > 0 && games.length === 0;
  // An empty report must not replace last week's file.
  if (!hasFailed || out === undefined) await show(report(games));
  printNotes(problems);
  if (hasFailed) process.exitCode = EXIT_CODES.data;
}
