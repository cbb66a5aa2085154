#!/usr/bin/env node
// The solver's strength, speed and memory. Build first.
import { spawnSync } from "node:child_process";
import { parseArgs } from "node:util";
import { verdict } from "./targets.mjs";
import { BIN, envWith, fromRoot, REPORT_MEMORY } from "./timing.mjs";

const USAGE = `Usage: node bench/solver.mjs [options]
With no options: hints and fair deals on the bundled words.
  --answers FILE   selfplay on these words
  --guesses FILE   further guesses for Tiles and Learndle
  --opener WORDS   first guesses in Tiles, with commas between; the baseline, hard mode and quick effort use the first
  --large FILE     hints and Hangman selfplay on a large list
  --baseline FILE  a player to compare with, run as: node FILE GAME ANSWERS [GUESSES [OPENER]]
  --referee FILE   recounts selfplay's JSON from standard input, run as: node FILE GAME ANSWERS [GUESSES [--hard]]
  --runs N         runs of each selfplay and baseline, of which the median time counts (default 3)`;

const EFFORTS = [{ effort: "quick" }, { effort: "best" }];
const COACH = fromRoot("bench/solver/coach.mjs");
const MEMORY_TARGET_MB = 500;
/** The time of Tiles at best effort, as a multiple of the baseline's. */
const BEST_TILES_TARGET = 0.1;
const FAIR_DEAL_TARGET_MS = 150;

const memory = (megabytes) => `${megabytes} MB (target ${MEMORY_TARGET_MB}: ${verdict(megabytes <= MEMORY_TARGET_MB)})`;

function readOptions() {
  const names = ["answers", "guesses", "opener", "large", "baseline", "referee", "runs"];
  try {
    const { values } = parseArgs({ options: Object.fromEntries(names.map((name) => [name, { type: "string" }])) });
    if (!/^[1-9]\d*$/.test(values.runs ?? "3")) throw new Error("--runs takes a whole number, 1 or more.");
    if (values.opener && !values.guesses) throw new Error("--opener needs --guesses.");
    return { ...values, runs: Number(values.runs ?? 3) };
  } catch (error) {
    console.error(`${error.message}\n${USAGE}`);
    process.exit(2);
  }
}

function run(args, input) {
  const start = performance.now();
  const child = spawnSync(process.execPath, [...REPORT_MEMORY, ...args], {
    input,
    env: envWith(),
    stdio: ["pipe", "pipe", "inherit", "pipe"],
    maxBuffer: 2 ** 30,
  });
  const seconds = (performance.now() - start) / 1000;
  if (child.status !== 0) throw new Error(`Failed: node ${args.join(" ")}`);
  return { output: child.stdout, seconds, megabytes: Math.round(Number(child.output[3]) / 1024) };
}

function medianRun(args, runs) {
  return Array.from({ length: runs }, () => run(args)).sort((a, b) => a.seconds - b.seconds)[runs >> 1];
}

function againstBaseline(ratio, target) {
  return ` (${ratio.toFixed(3)} x baseline${target ? `; target ${target}: ${verdict(ratio <= target)}` : ""})`;
}

/** Each player has an `effort`, and may have an `opener` and be `hard`. The baseline opens as the first does. */
function selfplay(game, { answers, guesses }, players, { baseline, referee, runs }) {
  const lists = [answers, guesses].filter(Boolean);
  const base = baseline && medianRun([baseline, game, ...lists, players[0].opener].filter(Boolean), runs);
  const describe = ({ output, seconds }, rules = []) => {
    const recount = [referee, game, answers, guesses ?? answers, ...rules];
    const { won, totalGuesses } = JSON.parse(referee ? run(recount, output).output : output);
    const counts = won === undefined ? "" : `won ${won}, ${totalGuesses} guesses, `;
    return `${counts}${seconds.toFixed(2)} s`;
  };
  const show = (player, figures) => console.log(`  ${`${game} ${player}`.padEnd(24)} ${figures}`);
  if (base) show("baseline", `${describe(base)}, ${base.megabytes} MB`);
  for (const { effort, opener, hard } of players) {
    const rules = hard ? ["--hard"] : [];
    const flags = Object.entries({ words: answers, guesses, opener, effort }).flatMap(([name, value]) =>
      value ? [`--${name}`, value] : [],
    );
    const name = [effort, opener, hard && "hard"].filter(Boolean).join(" ");
    const result = medianRun([BIN, "selfplay", game, ...flags, ...rules, "--json"], runs);
    const target = game === "tiles" && effort === "best" ? BEST_TILES_TARGET : undefined;
    const ratio = base ? againstBaseline(result.seconds / base.seconds, target) : "";
    show(name, `${describe(result, rules)}${ratio}, ${memory(result.megabytes)}`);
  }
}

function hints(cases, targetMs, file) {
  console.log(`Hints on ${file ?? "the bundled words"} (target: under ${targetMs} ms)`);
  for (const [game, rule, lengths] of cases) {
    const results = lengths.map((length) => run([COACH, "hints", game, String(length), rule, ...(file ? [file] : [])]));
    const slowest = Math.max(...results.map(({ output }) => JSON.parse(output).slowestMs));
    const peak = Math.max(...results.map(({ megabytes }) => megabytes));
    const speed = `slowest ${Math.round(slowest)} ms: ${verdict(slowest < targetMs)}`;
    console.log(`  ${`${game} ${rule}`.padEnd(18)} ${speed}, ${memory(peak)}`);
  }
}

function bundledWords() {
  const cases = [
    ["hangman", "usual", [4, 5, 6, 8]],
    ["hangman", "evil", [4, 5, 6, 8]],
    ["guess", "usual", [4, 5, 6, 8]],
    ["learndle", "usual", [4, 5, 6]],
    ["tiles", "usual", [4, 5, 6, 7, 8]],
    ["tiles", "hard", [4, 5, 6, 7, 8]],
    ["tiles", "evil", [4, 5, 6, 7, 8]],
  ];
  hints(cases, 200);
  console.log(
    `Fair deals (target: under ${FAIR_DEAL_TARGET_MS} ms), and the wins of a player who picks any word that fits`,
  );
  const percent = (rate) => `${Math.round(100 * rate)}%`;
  for (const [length, target] of Object.entries({ 4: 0.8, 5: 0.85, 6: 0.95 })) {
    const { slowestMs, meanRate, highestRate } = JSON.parse(run([COACH, "fair", length]).output);
    const wins = `wins ${percent(meanRate)}, in the easiest bank ${percent(highestRate)} (target: at most ${percent(target)})`;
    const speed = `slowest ${Math.round(slowestMs)} ms: ${verdict(slowestMs < FAIR_DEAL_TARGET_MS)}`;
    console.log(`  ${length} letters: ${speed}; ${wins}: ${verdict(highestRate <= target)}`);
  }
}

const options = readOptions();
if (!options.answers && !options.large) bundledWords();
if (options.answers) {
  const { answers, guesses } = options;
  console.log(`Selfplay on ${answers}`);
  const [opener, ...others] = options.opener?.split(",") ?? [];
  const tiles = [
    ...EFFORTS.map((player) => ({ ...player, opener })),
    ...others.map((other) => ({ effort: "best", opener: other })),
    ...EFFORTS.map((player) => ({ ...player, opener, hard: true })),
  ];
  selfplay("tiles", options, tiles, options);
  selfplay("learndle", { answers, guesses }, EFFORTS, options);
  selfplay("hangman", { answers }, EFFORTS, options);
}
if (options.large) {
  console.log(`Selfplay on ${options.large}`);
  selfplay("hangman", { answers: options.large }, [{ effort: "quick" }], options);
  hints(
    [
      ["hangman", "usual", [5, 9]],
      ["hangman", "evil", [9]],
      ["learndle", "usual", [6]],
      ["tiles", "usual", [5, 8]],
      ["tiles", "hard", [8]],
    ],
    2000,
    options.large,
  );
}
