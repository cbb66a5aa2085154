// The report for a program, a spreadsheet or a printer, which is alike in both front ends.
import { resolve } from "node:path";
import { UsageError } from "@wordgames/application";
import { type ClassReport, reportCsv, reportPage } from "@wordgames/core/report";
import { messagesFor } from "../languages.ts";
import { jsonLine, printNotes } from "../output.ts";
import type { ReportRequest } from "../play/request.ts";
import { writeOutput } from "../write-output.ts";
import { reportFor } from "./class-report.ts";

function reportJson({ players, ...rest }: ClassReport): string {
  const rows = players.map((pupil) => ({ ...pupil, results: Object.fromEntries(pupil.results) }));
  return `${jsonLine({ players: rows, ...rest })}\n`;
}

export async function exportReport(request: ReportRequest): Promise<void> {
  const { json, csv, out, words, uiLang } = request;
  if (out !== undefined && words !== undefined && resolve(out) === resolve(words))
    throw new UsageError("--out names the word file, which the report would replace. Choose another name.");
  const { report, notes } = await reportFor(request);
  const messages = messagesFor(request);
  printNotes(notes);
  if (json) writeOutput(reportJson(report), request);
  else if (csv || /\.csv$/i.test(out ?? "")) writeOutput(reportCsv(report, { messages }), request);
  else writeOutput(reportPage(report, { messages, lang: uiLang }), request);
}
