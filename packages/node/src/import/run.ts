import { importGames } from "@wordgames/application/transfer";
import { appFor } from "../app.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { print, printJson, printNotes } from "../output.ts";
import { importJson, importLines } from "./report.ts";
import { sourcesAt } from "./sources.ts";

export interface ImportRequest {
  readonly as?: string;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

/** Every path is read before anything is written, so a mistyped one leaves all as it was. */
export async function runImport(paths: readonly string[], request: ImportRequest): Promise<void> {
  const problems = new Set<string>();
  const report = (problem: string): void => void problems.add(problem);
  try {
    const sources = paths.flatMap((path) => sourcesAt(path, report));
    const { parts, notes } = await importGames(appFor(request), sources, request);
    if (request.json) printJson(importJson(parts));
    else print(importLines(parts, request.dryRun ?? false));
    if (problems.size > 0 && parts.length === 0) process.exitCode = EXIT_CODES.data;
    notes.forEach(report);
  } finally {
    printNotes([...problems]);
  }
}
