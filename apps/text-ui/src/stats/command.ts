import { localDay } from "@wordgames/core/daily";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { printStatistics, type StatsOptions, statisticsCsv } from "@wordgames/node";
import { jsonLine } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { everyoneJson, playerJson } from "./json.ts";
import { everyoneText, playerText } from "./text.ts";

export function runStats(options: StatsOptions): void {
  const { player = DEFAULT_PLAYER_NAME, all, csv, json } = options;
  const today = localDay(new Date());
  const ui = uiFor(options);
  printStatistics(options, (summaries) => {
    if (csv) return statisticsCsv(summaries);
    if (json) return `${jsonLine(all ? everyoneJson(summaries, today) : playerJson(player, summaries, today))}\n`;
    return `${(all ? everyoneText(summaries, today, ui) : playerText(player, summaries, today, ui)).join("\n")}\n`;
  });
}
