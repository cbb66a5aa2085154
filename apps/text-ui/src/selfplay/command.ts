import { DataError, UsageError } from "@wordgames/application";
import { NoWordError } from "@wordgames/core";
import { type EffortName, type SelfplayOptions, selfplay } from "@wordgames/core/coach";
import { print } from "../screen/output.ts";
import { JsonReport } from "./json-report.ts";
import { ProgressBar } from "./progress-bar.ts";
import { TextReport } from "./text-report.ts";

export interface SelfplayRequest extends SelfplayOptions {
  readonly game: string;
  readonly effort: EffortName;
  readonly json: boolean;
}

/** Has the solver play every word that suits the game, and prints how it did. */
export function runSelfplay(request: SelfplayRequest): void {
  const { game, effort, hard, json } = request;
  const report = json ? new JsonReport({ game, effort, hard }) : new TextReport({ game, effort, hard });
  // JSON is written as it comes, so on the same terminal a bar would break into it.
  const progress = json && process.stdout.isTTY ? undefined : new ProgressBar(process.stderr);
  let done = 0;
  try {
    const result = selfplay({
      ...request,
      onGame(played, total) {
        report.add(played);
        progress?.show(++done, total);
      },
    });
    progress?.clear();
    print(report.finish(result));
  } catch (error) {
    progress?.clear();
    if (!(error instanceof RangeError)) throw error;
    throw error instanceof NoWordError ? new DataError(error.message) : new UsageError(error.message);
  }
}
