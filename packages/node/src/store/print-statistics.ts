import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import type { GameSummary } from "@wordgames/core/statistics";
import { EXIT_CODES } from "../errors.ts";
import type { StatsOptions } from "../play/request.ts";
import { openStore } from "./store.ts";

/** Prints a report on the records that can be read, and names the others on standard error. */
export function printStatistics(
  { all, player = DEFAULT_PLAYER_NAME }: StatsOptions,
  report: (summaries: readonly GameSummary[]) => string,
): void {
  const store = openStore();
  const summaries = store.summaries(all ? undefined : player);
  const problems = store.takeProblems();
  process.stdout.write(report(summaries));
  for (const problem of problems) process.stderr.write(`note: ${problem}\n`);
  if (problems.length > 0 && summaries.length === 0) process.exitCode = EXIT_CODES.data;
}
