// Every benchmark, one after another. It takes the options of solver.mjs, and --large is also timed at start-up.
import { spawnSync } from "node:child_process";
import { ensureBuilt } from "../scripts/workspace.mjs";
import { fromRoot } from "./timing.mjs";

const args = process.argv.slice(2).filter((arg) => arg !== "--");
const large = args.includes("--large") ? [args[args.indexOf("--large") + 1]] : [];
const BENCHMARKS = [
  ["start-up", ...large],
  ["ink"],
  ["web"],
  ["saved-games"],
  ["class-report"],
  ["review"],
  ["word-files"],
  ["library"],
  ["puzzles"],
  ["solver"],
  ...(args.length > 0 ? [["solver", ...args]] : []),
];

ensureBuilt();
for (const [name, ...rest] of BENCHMARKS) {
  console.log(`\n== ${name}`);
  const options = { cwd: process.env.INIT_CWD, stdio: "inherit" };
  if (spawnSync(process.execPath, [fromRoot(`bench/${name}.mjs`), ...rest], options).status !== 0) process.exitCode = 1;
}
