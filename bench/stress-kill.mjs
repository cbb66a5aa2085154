// Kills the built program at random moments, and checks that no move it had shown is lost and no game counts twice.
// Usage: node bench/stress-kill.mjs [kills]
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN } from "./timing.mjs";

const kills = Number(process.argv[2] ?? 200);
if (!Number.isInteger(kills) || kills < 1) {
  console.error("Usage: node bench/stress-kill.mjs [kills]");
  process.exit(2);
}
const folder = mkdtempSync(join(tmpdir(), "wordgames-kill-"));
const env = { ...process.env, WORDGAMES_HOME: join(folder, "home") };
const wordFile = join(folder, "word.txt");

const asInput = (moves) => moves.map((move) => `${move}\n`).join("");
const viewsIn = (output) =>
  output
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const run = (command, input = "") =>
  spawnSync(process.execPath, [BIN, command, "--json"], { env, input, encoding: "utf8" });

/** Moves that win Word Guess on the last of them. Each game has a word list of its own to save. */
function newGame() {
  const alphabet = [..."abcdefghijklmnopqrstuvwxyz"];
  const moves = Array.from({ length: randomInt(3, 13) }, () => alphabet.splice(randomInt(alphabet.length), 1)[0]);
  writeFileSync(wordFile, moves.slice(-3).join(""));
  return moves;
}

/** Kills `delay` ms after the start, or after typing all but the first `calm` moves. With no delay, it times the game. */
async function play(moves, { delay, fromStart = false, calm = 0 } = {}) {
  const child = spawn(process.execPath, [BIN, "guess", "--json", "--words", wordFile], { env });
  const closed = once(child, "close");
  const startedAt = performance.now();
  let output = "";
  let shownAt;
  child.stdout.on("data", (chunk) => {
    output += chunk;
    shownAt = performance.now();
  });
  if (!fromStart) child.stdin.write(asInput(moves.slice(0, calm)));
  while (!fromStart && viewsIn(output).length <= calm && child.exitCode === null) {
    await Promise.race([once(child.stdout, "data"), closed]);
  }
  const typedAt = performance.now();
  if (!fromStart) child.stdin.end(asInput(moves.slice(calm)));
  if (delay !== undefined) {
    // A timer is too coarse for saves that take a fraction of a millisecond.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, delay);
    child.kill("SIGKILL");
  }
  const [, signal] = await closed;
  const times = { start: typedAt - startedAt, move: (shownAt - typedAt) / moves.length };
  return { shown: viewsIn(output).at(-1), killed: signal === "SIGKILL", times };
}

/** Finishes the game if it can be resumed, and tells where the kill left it. */
function recover(moves, shown, playedBefore) {
  const resumed = run("resume", asInput(moves));
  const [saved, ...later] = viewsIn(resumed.stdout);
  const stats = run("stats");
  assert.equal(stats.stderr, "", "a record is damaged");
  const counted = JSON.parse(stats.stdout).games.guess.played - playedBefore;
  if (saved) {
    assert.equal(resumed.stderr, "", "a record or a list is damaged");
    assert.deepEqual(saved.guesses, moves.slice(0, saved.guesses.length), "the saved moves were not played");
    assert.ok(saved.guesses.length >= (shown?.guesses.length ?? 0), "a move that was shown is lost");
    assert.equal(later.at(-1).status, "won", "the resumed game cannot be finished");
  } else {
    assert.match(resumed.stderr, /^error: There is no unfinished game/, "a record is damaged");
    if (!shown && counted === 0) return "before the deal was saved";
    assert.ok(shown && shown.guesses.length >= moves.length - 1, "a game in progress is lost");
  }
  assert.equal(counted, 1, "the game does not count exactly once");
  return saved ? "in play" : "after the last move was saved";
}

try {
  const { times } = await play(newGame());
  const moments = {};
  let played = 1;
  for (let done = 0; done < kills; ) {
    const moves = newGame();
    const fromStart = randomInt(4) === 0;
    // Finishing a game takes the most steps, so half of the other kills are aimed at the last move.
    const calm = randomInt(2) * (moves.length - 1);
    const playTime = times.move * (moves.length - calm + 1);
    const delay = fromStart ? (0.7 + 0.4 * Math.random()) * times.start : Math.random() * playTime;
    const { shown, killed } = await play(moves, { delay, fromStart, calm });
    const moment = recover(moves, shown, played);
    if (moment !== "before the deal was saved") played++;
    if (killed) {
      done++;
      moments[moment] = (moments[moment] ?? 0) + 1;
    }
  }
  const drafts = readdirSync(env.WORDGAMES_HOME, { recursive: true }).filter((name) => name.endsWith(".tmp"));
  console.log(`${kills} kills: no shown move lost, no record damaged, every game counted once.`);
  for (const [moment, count] of Object.entries(moments)) console.log(`  ${count} ${moment}`);
  console.log(`  ${drafts.length} of these in the middle of writing a file`);
  rmSync(folder, { recursive: true });
} catch (error) {
  console.error(`${error.message}\nThe data is kept in ${folder}.`);
  process.exitCode = 1;
}
