// How soon the text UI shows its first prompt, as a ratio to Node's own start, with saving on as it is by default.
// Usage: node bench/start-up.mjs [large word file]
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { verdict } from "./targets.mjs";
import { BIN, compare, envWith, REPORT_MEMORY } from "./timing.mjs";

const [large] = process.argv.slice(2);
const home = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
const GAMES = [
  ["hangman"],
  ["guess"],
  ["learndle", "--player", "ann"],
  ["tiles"],
  ["spell"],
  ["unscramble"],
  ["crossword"],
  ["search"],
];

/** The target is `times` Node's own start, plus any `decoderMs`. Memory has a target only if `megabytes` is given. */
async function show(args, { times, decoderMs = 0, megabytes }, runs) {
  const [ms, nodeMs] = await compare({ args: [BIN, ...args], home, until: "prompt" }, { args: ["-e", "0"] }, runs);
  const stdio = ["ignore", "ignore", "inherit", "pipe"];
  const { output } = spawnSync(process.execPath, [...REPORT_MEMORY, BIN, ...args], { env: envWith(home), stdio });
  const ratio = `${(ms / nodeMs).toFixed(2)} x node -e 0 (${nodeMs.toFixed(0)} ms)`;
  const target = decoderMs ? `${times}, plus ${decoderMs} ms for the decoder` : times;
  const speed = `${ratio}; target ${target}: ${verdict(ms <= times * nodeMs + decoderMs)}`;
  const peak = output[3] / 1024;
  const memory = `${Math.round(peak)} MB${megabytes ? `; target ${megabytes} MB: ${verdict(peak <= megabytes)}` : ""}`;
  console.log(`  ${(args[0] ?? "menu").padEnd(10)}${ms.toFixed(0).padStart(5)} ms  ${speed}; ${memory}`);
}

try {
  console.log("First prompt, on the bundled words:");
  for (const args of [[], ...GAMES]) await show(args, { times: 3 }, 41);
  for (const lang of ["es", "fr", "de", "pt"]) {
    console.log(`First prompt, with the words and messages of ${lang}:`);
    for (const game of ["hangman", "tiles"]) await show([game, "--lang", lang, "--ui-lang", lang], { times: 3.5 }, 21);
  }
  if (large) {
    console.log(`First prompt, on ${large}:`);
    for (const args of GAMES)
      await show([...args, "--words", large], { times: 12, decoderMs: 300, megabytes: 250 }, 11);
  }
} finally {
  rmSync(home, { recursive: true });
}
