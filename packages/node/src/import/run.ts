import { importGames } from "@wordgames/application/import-games";
import { appFor } from "../app.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { print, printJson, printNotes } from "../output.ts";
import type { PlayerOptions } from "../play/request.ts";
import { Problems } from "../store/problems.ts";
import { importJson, importLines } from "./report.ts";
import { sourcesAt } from "./sources.ts";

export interface ImportRequest extends PlayerOptions {
  readonly as?: string;
  readonly dryRun?: boolean;
}

/** Every path is read before anything is written, so a mistyped one leaves all as it was. */
export async function runImport(paths: readonly string[], request: ImportRequest): Promise<void> {
  const [app, problems] = [appFor(request), new Problems()];
  problems.language = request;
  try {
    const sources = paths.flatMap((path) => sourcesAt(path, app, problems));
    const { parts, notes } = await importGames(app, sources, request);
    if (request.json) printJson(importJson(parts));
    else print(importLines(parts, request.dryRun ?? false, problems.texts));
    if (problems.count > 0 && parts.length === 0) process.exitCode = EXIT_CODES.data;
    for (const note of notes) problems.add(note);
  } finally {
    printNotes(problems.take());
  }
}
