import type { DailyRecap } from "@wordgames/core/statistics";
import { paint, screenWidth } from "./output.ts";

const LONGEST_BAR = 30;
/** The columns for a bar's label, count and note. */
const AROUND_BAR = 24;

/** A bar with a note is the one to look at. */
export function drawHistogram(title: string, bins: DailyRecap["histogram"]): string[] {
  const most = Math.max(0, ...bins.map(({ count }) => count));
  if (most === 0) return [];
  const scale = Math.min(1, Math.min(LONGEST_BAR, Math.max(1, screenWidth() - AROUND_BAR)) / most);
  const bars = bins.map(({ label, count, note }) => {
    const bar = count > 0 ? ` ${"#".repeat(Math.max(1, Math.round(count * scale)))} ${count}` : "";
    return `    ${label.padEnd(2)} |${note === undefined ? bar : paint("green", `${bar}  < ${note}`)}`;
  });
  return [`  ${title}`, ...bars];
}
