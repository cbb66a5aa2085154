const WIDTH = 30;
const ERASE_LINE = "\r\x1b[K";

let shownPercent: number | undefined;

/** On a terminal, keeps a bar in view from the first step of some work, and takes it away at the last. */
export function showProgress(done: number, total: number): void {
  const percent = done < total ? Math.floor((100 * done) / total) : undefined;
  if (percent === shownPercent || !process.stderr.isTTY || process.env.TERM === "dumb") return;
  shownPercent = percent;
  const bar = "#".repeat(Math.floor((WIDTH * (percent ?? 0)) / 100)).padEnd(WIDTH, "-");
  process.stderr.write(percent === undefined ? ERASE_LINE : `${ERASE_LINE}[${bar}] ${percent}%`);
}
