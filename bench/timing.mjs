// How the benchmarks run a program and read its time and memory.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const fromRoot = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
export const BIN = fromRoot("apps/text-ui/dist/main.js");
/** Node's arguments that make a process write its peak memory, in kB, to file descriptor 3. */
export const REPORT_MEMORY = ["--require", fromRoot("bench/peak-memory.cjs")];

/** Extra certificates slow Node's own start, which would flatter every ratio. */
export const envWith = (home) => ({
  ...process.env,
  NODE_EXTRA_CA_CERTS: undefined,
  LC_ALL: "C.UTF-8",
  WORDGAMES_HOME: home,
});

export const quantile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];
export const median = (values) => quantile(values, 0.5);

/** Milliseconds until Node's first output, with `until: "prompt"`, or else until it ends. */
export async function time({ args, home, until }) {
  const startedAt = performance.now();
  const child = spawn(process.execPath, args, { env: envWith(home), stdio: ["pipe", "pipe", "inherit"] });
  const closed = once(child, "close");
  await (until === "prompt" ? Promise.race([once(child.stdout, "data"), closed]) : child.stdout.resume() && closed);
  const elapsed = performance.now() - startedAt;
  child.stdin.end();
  const [code] = await closed;
  if (code !== 0) throw new Error(`${args.join(" ")} exited with ${code}.`);
  return elapsed;
}

/** The median times of two commands, run by turns so that a busy moment slows both. */
export async function compare(subject, baseline, runs) {
  const pairs = [];
  for (let turn = 0; turn < runs; turn++) pairs.push([await time(subject), await time(baseline)]);
  return [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
}
