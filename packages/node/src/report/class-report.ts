import { localDay } from "@wordgames/core/daily";
import { type ClassReport, classReport } from "@wordgames/core/report";
import { DataError } from "../errors.ts";
import type { ReportRequest } from "../play/request.ts";
import { readList } from "../play/word-source.ts";
import { openStore } from "../store/store.ts";

export interface LoadedReport {
  readonly report: ClassReport;
  /** What was skipped, in the word file or among the saved games. */
  readonly notes: readonly string[];
}

/** The report on everyone who has played on this machine. Throws a DataError if there are games and none can be read. */
export async function loadReport(request: ReportRequest): Promise<LoadedReport> {
  const list = await readList(request);
  const store = openStore();
  const games = store.summaries();
  const problems = store.takeProblems();
  // An empty report must not be taken for the truth, or replace last week's file.
  if (games.length === 0 && problems.length > 0) throw new DataError(problems.join("\n"));
  const today = localDay(new Date());
  const report = classReport(games, { words: list?.words, lang: list?.lang, since: request.since, today });
  return { report, notes: [...(list?.notes ?? []), ...problems] };
}
