#!/usr/bin/env node
// Follows the coach for puzzles played elsewhere. It knows the dictionary and its weights, but not the secrets.
import { readFileSync } from "node:fs";
import { bundle } from "../checks/support/bundle.mjs";

const USAGE = `Usage: node bench/outside-coach.mjs SECRETS [tiles|learndle]
SECRETS is a file of words of one length, from 4 to 8 letters.`;

const [file, game = "tiles"] = process.argv.slice(2);
const secrets = file === undefined ? [] : readFileSync(file, "utf8").toLowerCase().split(/\s+/).filter(Boolean);
const length = secrets[0]?.length;
if (
  !["tiles", "learndle"].includes(game) ||
  !(length >= 4 && length <= 8) ||
  secrets.some((word) => word.length !== length)
) {
  console.error(USAGE);
  process.exit(2);
}

const code = await bundle(`
  export { englishCommonness } from "../packages/core/src/en/commonness.ts";
  export { englishDictionary } from "../packages/core/src/en/index.ts";
  export { matchPositions } from "../packages/core/src/games/feedback.ts";
  export { markTiles } from "../packages/core/src/games/feedback.ts";
  export { bestLikelyGuess } from "../packages/core/src/solver/likely/best-likely-guess.ts";
  export { groupBy } from "../packages/core/src/words/group-by.ts";
  export { languageFor } from "../packages/core/src/words/language.ts";
`);
const core = await import(`data:text/javascript,${encodeURIComponent(code)}`);

const { kind, attempts, mark } = {
  tiles: { kind: "right-or-elsewhere", attempts: 6, mark: core.markTiles },
  learndle: { kind: "in-place", attempts: length - 1, mark: core.matchPositions },
}[game];
const language = core.languageFor();
const guesses = core.englishDictionary(length);
const moveTimes = [];
const lost = [];
const winsByTurn = Array(attempts).fill(0);

/** Secrets that have had the same feedback get the same advice, so each position is asked about once. */
function play(hidden, candidates, turn) {
  if (turn === attempts || candidates.length === 0) return void lost.push(...hidden);
  const start = performance.now();
  const weights = candidates.map(core.englishCommonness);
  const guess = core.bestLikelyGuess({ kind, language, candidates, weights, guesses, left: attempts - turn });
  moveTimes.push(performance.now() - start);
  if (turn === 0) console.log(`First guess: ${guess}`);
  if (hidden.includes(guess)) winsByTurn[turn]++;
  const byFeedback = (words) =>
    core.groupBy(
      words.filter((word) => word !== guess),
      (word) => String(mark([...guess], [...word], language)),
    );
  const fitting = byFeedback(candidates);
  for (const [feedback, family] of byFeedback(hidden)) play(family, fitting.get(feedback) ?? [], turn + 1);
}

const different = [...new Set(secrets)];
play(different, guesses, 0);
const made = winsByTurn.reduce((sum, wins, turn) => sum + wins * (turn + 1), lost.length * (attempts + 1));
const unknown = lost.filter((word) => !guesses.includes(word));
console.log(`Won ${different.length - lost.length} of ${different.length}; by guess: ${winsByTurn.join(", ")}`);
console.log(`Mean: ${(made / different.length).toFixed(3)} guesses, a loss counting as ${attempts + 1}`);
console.log(`Lost: ${lost.length}, of which the dictionary lacks ${unknown.length}`);
console.log(
  `Slowest of ${moveTimes.length} moves: ${Math.max(...moveTimes).toFixed(0)} ms; the first, cold: ${moveTimes[0].toFixed(0)} ms`,
);
