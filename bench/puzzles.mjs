// The crossword and word search layouts, beside two npm packages on the same seeded lists.
import { execFileSync } from "node:child_process";
import WordSearch from "@blex41/word-search";
import peer from "crossword-layout-generator";
import { englishPack } from "../packages/core/dist/en/index.js";
import { WordGenerator } from "../packages/core/dist/index.js";
import { layOutCrossword, layOutWordSearch } from "../packages/core/dist/puzzles/index.js";
import { verdict } from "./targets.mjs";
import { fromRoot, median } from "./timing.mjs";

const SIZES = [10, 12, 15, 20, 25, 30];
const LISTS = 60;
const MAX_MS = 200;
/** The directions that the other package must leave out, to match each of our settings. */
const SETTINGS = { easy: ["N", "W", "NE", "NW", "SE", "SW"], normal: ["N", "W", "NW", "SW"], hard: [] };

const excluded = englishPack.excluded();
const answers = englishPack.answers("normal");
const themes = englishPack
  .themes()
  .map(({ words }) => words.map(({ word }) => word.toLowerCase()).filter((word) => /^[a-z]+$/.test(word)))
  .filter(({ length }) => length >= 30);

function draw(words, count, seed) {
  const generator = new WordGenerator(words, { seed });
  return Array.from({ length: count }, () => generator.getWord());
}

/** Half of the lists are from a theme, and half from all the answers. */
const listsOf = (size) =>
  Array.from({ length: LISTS }, (_, at) =>
    draw(at % 2 ? answers : themes[(at / 2) % themes.length], size, `${size} ${at}`),
  );

function timed(layOut) {
  const startedAt = performance.now();
  const result = layOut();
  return { ...result, ms: performance.now() - startedAt };
}

const mean = (results, figure) => results.reduce((sum, result) => sum + figure(result), 0) / results.length;
const complete = (results) => results.filter(({ isComplete }) => isComplete).length;
const timesOf = (results) => results.map(({ ms }) => ms);
const slowest = (results) => Math.max(...timesOf(results));
const times = (results) => `${median(timesOf(results)).toFixed(1)}/${slowest(results).toFixed(0)}`;
const printRow = (...cells) => console.log(cells.map((cell) => String(cell).padStart(13)).join(""));

function ourCrossword(words, seed) {
  const { width, height, unplaced } = layOutCrossword(words, { seed });
  return { area: width * height, shape: width / height, isComplete: unplaced.length === 0 };
}

function theirCrossword(words) {
  // The package prints every word that it places.
  const { log } = console;
  console.log = () => {};
  const { rows, cols, result } = peer.generateLayout(words.map((answer) => ({ answer, clue: "" })));
  console.log = log;
  return { area: rows * cols, isComplete: result.every(({ orientation }) => orientation !== "none") };
}

console.log(`Crosswords of ${LISTS} lists beside crossword-layout-generator. Times are median/slowest, in ms.`);
printRow(
  "words",
  "all joined",
  "theirs",
  "mean area",
  "theirs",
  "ratio",
  "width/height",
  "time",
  "theirs",
  "target 0.65",
);
for (const size of SIZES) {
  const pairs = listsOf(size).map((words, seed) => [
    timed(() => ourCrossword(words, seed)),
    timed(() => theirCrossword(words)),
  ]);
  const [ours, theirs] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
  const areas = [ours, theirs].map((results) => mean(results, ({ area }) => area));
  const ratio = areas[0] / areas[1];
  const shape = mean(ours, ({ shape }) => shape);
  const isMet = ratio <= 0.65 && complete(ours) === LISTS && slowest(ours) <= MAX_MS;
  printRow(
    size,
    complete(ours),
    complete(theirs),
    ...areas.map(Math.round),
    ratio.toFixed(2),
    shape.toFixed(2),
    times(ours),
    times(theirs),
    verdict(isMet),
  );
}

/** The squarest grid that is as wide as the longest word, and whose area is nearest to five fourths of the letters. */
function tightSize(words) {
  const area = words.join("").length / 0.8;
  const width = Math.max(Math.ceil(Math.sqrt(area)), ...words.map(({ length }) => length));
  return { width, height: Math.round(area / width) };
}

function ourWordSearch(words, directions, seed) {
  const { entries, unplaced } = layOutWordSearch(words, { ...tightSize(words), directions, excluded, seed });
  const diagonal = mean(entries, ({ step }) => Math.abs(step[0] * step[1]));
  return { diagonal, isComplete: unplaced.length === 0 };
}

function theirWordSearch(dictionary, directions) {
  const { width: cols, height: rows } = tightSize(dictionary);
  const { words } = new WordSearch({ cols, rows, dictionary, maxWords: 30, disabledDirections: SETTINGS[directions] });
  return { isComplete: words.length === dictionary.length };
}

console.log(
  `Word searches that are 80% full, beside @blex41/word-search, which has no seed and is given no exclusions.`,
);
printRow("directions", "words", "all placed", "theirs", "diagonal", "time", "theirs", "target all");
for (const directions of Object.keys(SETTINGS)) {
  for (const size of [10, 20, 30]) {
    const pairs = listsOf(size).map((words, seed) => [
      timed(() => ourWordSearch(words, directions, seed)),
      timed(() => theirWordSearch(words, directions)),
    ]);
    const [ours, theirs] = [0, 1].map((side) => pairs.map((pair) => pair[side]));
    const diagonal = `${Math.round(100 * mean(ours, ({ diagonal }) => diagonal))}%`;
    const isMet = complete(ours) === LISTS && slowest(ours) <= MAX_MS;
    printRow(directions, size, complete(ours), complete(theirs), diagonal, times(ours), times(theirs), verdict(isMet));
  }
}

/** The median time of the first call in a new process, before the engine has optimised anything. */
function coldTime(name, words) {
  const program = `
    import { englishPack } from "./en/index.js";
    import { ${name} } from "./puzzles/index.js";
    const options = { seed: 1, directions: "hard", excluded: englishPack.excluded() };
    const startedAt = performance.now();
    ${name}(${JSON.stringify(words)}, options);
    process.stdout.write(String(performance.now() - startedAt));`;
  const run = () =>
    execFileSync(process.execPath, ["--input-type=module", "-e", program], { cwd: fromRoot("packages/core/dist") });
  return median(Array.from({ length: 5 }, () => Number(run())));
}

const thirty = draw(answers, 30, "cold");
console.log("The first call in a new process, in ms:");
printRow("list", "crossword", "word search", `target ${MAX_MS}`);
for (const [name, words] of [
  ["10 words", thirty.slice(0, 10)],
  ["30 words", thirty],
  ["26 letters", thirty.map((_, at) => draw(answers, 9, at).join("").slice(0, 26))],
  ["aa, aaa, ...", Array.from({ length: 25 }, (_, at) => "a".repeat(at + 2))],
  ["only a and b", thirty.map((_, at) => (at + 32).toString(2).replaceAll("0", "a").replaceAll("1", "b"))],
]) {
  const ms = ["layOutCrossword", "layOutWordSearch"].map((layOut) => coldTime(layOut, words));
  printRow(name, ...ms.map(Math.round), verdict(Math.max(...ms) <= MAX_MS));
}
