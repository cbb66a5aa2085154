import { playerOf, today as todayOf } from "@wordgames/application";
import { appFor, type StatsOptions } from "@wordgames/node";
import { statisticsCsv } from "@wordgames/node/statistics/csv";
import { printStatistics } from "@wordgames/node/statistics/print";
import { fit, jsonLine } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { everyoneJson, playerJson } from "./json.ts";
import { everyoneText, playerText } from "./text.ts";

export function runStats(options: StatsOptions, show?: (text: string) => Promise<void>): Promise<void> {
  const { all, csv, json } = options;
  const [player, today] = [playerOf(options), todayOf(appFor(options))];
  const ui = uiFor(options);
  return printStatistics(
    options,
    (summaries) => {
      if (csv) return statisticsCsv(summaries);
      if (json) return `${jsonLine(all ? everyoneJson(summaries, today) : playerJson(player, summaries, today))}\n`;
      return `${fit(all ? everyoneText(summaries, today, ui) : playerText(player, summaries, today, ui)).join("\n")}\n`;
    },
    show,
  );
}
