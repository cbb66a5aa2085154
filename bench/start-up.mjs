// How soon the text UI shows its first prompt, as a ratio to Node's own start, with saving on as it is by default.
// Usage: node bench/start-up.mjs [large word file]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN, compare, envWith, REPORT_MEMORY } from "./timing.mjs";

const [large] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
const GAMES = [["hangman"], ["guess"], ["learndle", "--player", "ann"], ["tiles"], ["spell"], ["unscramble"]];

async function show(args, target, runs) {
  const [ms, nodeMs] = await compare({ args: [BIN, ...args], home, until: "prompt" }, { args: ["-e", "0"] }, runs);
  const stdio = ["ignore", "ignore", "inherit", "pipe"];
  const { output } = spawnSync(process.execPath, [...REPORT_MEMORY, BIN, ...args], { env: envWith(home), stdio });
  const ratio = `${(ms / nodeMs).toFixed(2)} x node -e 0 (${nodeMs.toFixed(0)} ms); target ${target}`;
  console.log(
    `  ${(args[0] ?? "menu").padEnd(10)}${ms.toFixed(0).padStart(5)} ms  ${ratio}; ${Math.round(output[3] / 1024)} MB`,
  );
}

try {
  console.log("First prompt, on the bundled words:");
  for (const args of [[], ...GAMES]) await show(args, 3, 41);
  for (const lang of ["es", "fr", "de", "pt"]) {
    console.log(`First prompt, with the words and messages of ${lang}:`);
    for (const game of ["hangman", "tiles"]) await show([game, "--lang", lang, "--ui-lang", lang], 3.5, 21);
  }
  if (large) {
    console.log(`First prompt, on ${large} (memory target: 250 MB):`);
    for (const args of GAMES) await show([...args, "--words", large], "12, plus 300 ms for the decoder", 11);
  }
} finally {
  rmSync(home, { recursive: true });
}
