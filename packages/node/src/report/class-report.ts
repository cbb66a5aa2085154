import { type LoadedReport, loadReport } from "@wordgames/application/classroom";
import { appFor } from "../app.ts";
import type { ReportRequest } from "../play/request.ts";
import { readList } from "../word-files/read-list.ts";

/** The report on everyone who has played on this machine. */
export async function reportFor(request: ReportRequest): Promise<LoadedReport> {
  const { list, notes } = await readList(request);
  const loaded = await loadReport(appFor(request), list, request.since);
  return { ...loaded, notes: [...notes, ...loaded.notes] };
}
