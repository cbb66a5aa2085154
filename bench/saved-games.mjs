// Times the built program with 10,000 finished games in its data folder, against the same with none.
// Usage: node bench/saved-games.mjs [runs]
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { verdict } from "./targets.mjs";
import { BIN, compare, envWith } from "./timing.mjs";

const GAMES = 10_000;
const HOUR = 3_600_000;
const runs = Number(process.argv[2] ?? 31);
const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
const [full, none] = ["full", "none"].map((name) => join(folder, name));
const run = (home, args, input) => execFileSync(process.execPath, [BIN, ...args], { env: envWith(home), input });

/** The program plays a few games of each kind, and their records are copied to one every three hours. */
function fill(home) {
  const letters = [..."etaoinsrhldcumfpgwybvkxjqz"];
  const words = ["crane", "moist", "build", "spoke", "fight", "world"];
  const plays = [
    ["hangman", letters],
    ["guess", letters],
    ["learndle", words],
    ["tiles", words],
  ];
  for (const [game, moves] of plays) {
    for (const seed of "abc") run(home, [game, "--json", "--length", "5", "--seed", seed], moves.join("\n"));
  }
  const samples = readdirSync(home, { recursive: true })
    .filter((path) => dirname(path).endsWith("finished"))
    .map((path) => ({
      shelf: join(home, dirname(path)),
      text: readFileSync(join(home, path), "utf8"),
    }));
  for (let count = samples.length; count < GAMES; count++) {
    const { shelf, text } = samples[count % samples.length];
    const at = Date.now() - count * 3 * HOUR;
    const copy = { id: `copy-${count}`, startedAt: at, updatedAt: at, day: new Date(at).toISOString().slice(0, 10) };
    writeFileSync(join(shelf, `${copy.id}.json`), JSON.stringify({ ...JSON.parse(text), ...copy }));
  }
  const { played } = JSON.parse(run(home, ["stats", "--json"])).total;
  if (played !== GAMES) throw new Error(`The statistics count ${played} games, not ${GAMES}.`);
}

try {
  fill(full);
  const prompt = (home, ...args) => ({ home, args: [BIN, ...args], until: "prompt" });
  const node = { home: none, args: ["-e", "0"] };
  const rows = [
    ["first prompt of hangman", prompt(full, "hangman"), "no games", prompt(none, "hangman"), 1.1],
    ["first prompt of the menu", prompt(full), "no games", prompt(none), 1.1],
    ["stats", { home: full, args: [BIN, "stats"] }, "node -e 0", node, 15],
    ["stats --all --csv", { home: full, args: [BIN, "stats", "--all", "--csv"] }, "node -e 0", node, 15],
  ];
  console.log(`With ${GAMES} finished games; medians of ${runs} runs, each beside a run of its baseline:`);
  for (const [name, subject, baselineName, baseline, target] of rows) {
    const [ms, baselineMs] = await compare(subject, baseline, runs);
    const ratio = `${(ms / baselineMs).toFixed(2)} x ${baselineName} (${baselineMs.toFixed(0)} ms)`;
    const result = verdict(ms / baselineMs <= target);
    console.log(`  ${name.padEnd(26)}${ms.toFixed(0).padStart(5)} ms  ${ratio}; target ${target}: ${result}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
