// Times `report` on 300 pupils and 100,000 games, against `stats --all` on the same folder.
// Usage: node bench/class-report.mjs [runs]
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { verdict } from "./targets.mjs";
import { BIN, compare, envWith } from "./timing.mjs";

const [PUPILS, GAMES, WORDS] = [300, 100_000, 600];
const MINUTE = 60_000;
const TARGET = 1.5;
const runs = Number(process.argv[2] ?? 5);
const folder = mkdtempSync(join(tmpdir(), "wordgames-bench-"));
const [samples, home] = ["samples", "home"].map((name) => join(folder, name));
const run = (where, args, input) =>
  execFileSync(process.execPath, [BIN, ...args], { env: envWith(where), input, maxBuffer: 2 ** 28, encoding: "utf8" });

/** The program plays the same words three times: right, right at the second attempt, and wrong. */
function playSamples() {
  const spell = (answers, ...args) =>
    run(samples, ["spell", "--json", "--seed", "a", "--games", String(WORDS), ...args], answers.join("\n"));
  const lines = spell(Array(WORDS).fill("/quit"), "--no-save").trim().split("\n");
  const words = lines.flatMap((line) => JSON.parse(line).secret ?? []);
  spell(words);
  spell(words.flatMap((word) => [`${word}e`, word]));
  spell(words.flatMap((word) => [`${word}h`, `h${word}`]));
  return readdirSync(samples, { recursive: true })
    .filter((path) => basename(dirname(path)) === "finished")
    .map((path) => JSON.parse(readFileSync(join(samples, path), "utf8")));
}

/** Their records are copied among the pupils, one every five minutes. */
function fill(records) {
  for (let count = 0; count < GAMES; count++) {
    const pupil = count % PUPILS;
    const shelf = join(home, "players", `pupil-${String(pupil).padStart(16, "0")}`, "finished");
    if (count < PUPILS) mkdirSync(shelf, { recursive: true });
    const at = Date.now() - count * 5 * MINUTE;
    const copy = { id: `copy-${count}`, startedAt: at, updatedAt: at, day: new Date(at).toISOString().slice(0, 10) };
    const record = records[(pupil * 7 + Math.floor(count / PUPILS)) % records.length];
    writeFileSync(join(shelf, `${copy.id}.json`), JSON.stringify({ ...record, ...copy, player: `Pupil ${pupil}` }));
  }
  const { players } = JSON.parse(run(home, ["report", "--json"]));
  const played = players.reduce((sum, player) => sum + player.played, 0);
  if (players.length !== PUPILS || played !== GAMES)
    throw new Error(`The report counts ${players.length} pupils and ${played} games.`);
}

try {
  fill(playSamples());
  console.log(`With ${PUPILS} pupils and ${GAMES} games; medians of ${runs} runs, each beside a run of stats --all:`);
  for (const flags of [[], ["--csv"], ["--out", join(folder, "report.html")]]) {
    const [ms, statsMs] = await compare(
      { home, args: [BIN, "report", ...flags] },
      { home, args: [BIN, "stats", "--all"] },
      runs,
    );
    const ratio = `${(ms / statsMs).toFixed(2)} x stats --all (${statsMs.toFixed(0)} ms)`;
    const target = `target ${TARGET}: ${verdict(ms / statsMs <= TARGET)}`;
    console.log(`  ${`report ${flags[0] ?? ""}`.padEnd(14)}${ms.toFixed(0).padStart(6)} ms  ${ratio}; ${target}`);
  }
} finally {
  rmSync(folder, { recursive: true });
}
