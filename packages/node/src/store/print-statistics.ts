import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import type { GameSummary } from "@wordgames/core/statistics";
import { EXIT_CODES } from "../errors.ts";
import { printNotes } from "../output.ts";
import type { StatsOptions } from "../play/request.ts";
import { openStore } from "./store.ts";
import { writeOutput } from "./write-output.ts";

/** Prints a report on the records that can be read, and names the others on standard error. */
export function printStatistics(
  { all, out, player = DEFAULT_PLAYER_NAME }: StatsOptions,
  report: (summaries: readonly GameSummary[]) => string,
): void {
  const store = openStore();
  const summaries = store.summaries(all ? undefined : player);
  const problems = store.takeProblems();
  const hasFailed = problems.length > 0 && summaries.length === 0;
  // An empty report must not replace last week's file.
  if (!hasFailed || out === undefined) writeOutput(report(summaries), out);
  printNotes(problems);
  if (hasFailed) process.exitCode = EXIT_CODES.data;
}
