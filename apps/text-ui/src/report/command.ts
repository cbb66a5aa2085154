import type { ReportRequest } from "@wordgames/node";
import { reportFor } from "@wordgames/node/report";
import { print, printNotes } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { drawReport } from "./grid.ts";

const PIPE_COLUMNS = 80;

export async function runReport(request: ReportRequest): Promise<void> {
  const { report, notes } = await reportFor(request);
  printNotes(notes);
  print(drawReport(report, process.stdout.columns || PIPE_COLUMNS, uiFor(request)));
}
