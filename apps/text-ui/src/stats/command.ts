import { type GameSummary, localDay } from "@wordgames/core/internal";
import { openStore, statisticsCsv } from "@wordgames/node";
import { printNotes } from "../screen/output.ts";
import { everyoneJson, playerJson } from "./json.ts";
import { everyoneText, playerText } from "./text.ts";

export interface StatsOptions {
  readonly player: string;
  /** Every player, in place of `player`. */
  readonly all?: boolean;
  readonly csv?: boolean;
  readonly json?: boolean;
}

/** Prints the statistics of the records that can be read, and names the others on standard error. */
export function runStats(options: StatsOptions): void {
  const store = openStore();
  const summaries = store.summaries(options.all ? undefined : options.player);
  const problems = store.takeProblems();
  process.stdout.write(report(summaries, localDay(store.now()), options));
  printNotes(problems);
  if (problems.length > 0 && summaries.length === 0) process.exitCode = 1;
}

function report(summaries: readonly GameSummary[], today: string, { player, all, csv, json }: StatsOptions): string {
  if (csv) return statisticsCsv(summaries);
  if (json) return `${jsonLine(all ? everyoneJson(summaries, today) : playerJson(player, summaries, today))}\n`;
  return `${(all ? everyoneText(summaries, today) : playerText(player, summaries, today)).join("\n")}\n`;
}

/** JSON.stringify leaves some characters that a terminal obeys. */
function jsonLine(value: object): string {
  return JSON.stringify(value).replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
