// Plays Four Boards in a terminal, with hints, a review, saving and statistics.
// Try: node examples/four-boards/play.js [FILE [SEED]]. Stop with Ctrl+D, and the next run goes on from FILE.
import { existsSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Series } from "@wordgames/core";
import { localDay } from "@wordgames/core/daily";
import { dictionary, words } from "@wordgames/core/en/5";
import { figuresOf, statistics, summarize } from "@wordgames/core/statistics";
import { fourBoards } from "./game.js";

const [file = "four-boards.json", seed] = process.argv.slice(2);
const saved = existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : { finished: [] };

const keeper = {
  now: () => new Date(),
  save(record) {
    const summary = summarize(record);
    if (summary) saved.finished.push(summary);
  },
};
const options = { game: fourBoards, words, dictionary, keeper, seed };
const series = saved.series ? Series.restore(saved.series, options) : new Series(options);

function save({ phase }) {
  writeFileSync(`${file}.tmp`, JSON.stringify({ ...saved, series: phase === "over" ? undefined : series }));
  renameSync(`${file}.tmp`, file);
}

function drawTile({ letter, mark }) {
  const capital = letter.toUpperCase();
  return { right: `[${capital}]`, elsewhere: `(${capital})` }[mark] ?? ` ${letter} `;
}

function drawBoards({ view, boards }) {
  const blank = "   ".repeat(view.length);
  const rowsAt = (turn) => boards.map(({ rows }) => rows[turn]?.map(drawTile).join("") ?? blank);
  return view.guesses.map((_, turn) => rowsAt(turn).join(" | "));
}

function drawStatistics() {
  const { games } = statistics(saved.finished, { games: [fourBoards], today: localDay(new Date()) });
  const tally = games[fourBoards.name];
  return [
    ...figuresOf(tally).map(({ label, value }) => `${label}: ${value}`),
    ...tally.histogram.map(({ label, count }) => `${label} ${"#".repeat(count)}`),
  ];
}

function drawRound(round) {
  const { view, rules, facts, outcome } = round;
  if (outcome) return [...drawBoards(round), outcome.headline, outcome.reveal, ...drawStatistics()];
  const board = view.guesses.length > 0 ? drawBoards(round) : [...rules, "[A] is in place, and (A) is elsewhere."];
  return [...board, ...facts.map(({ label, value }) => `${label}: ${value}`)];
}

function drawPage({ title, table = [], lines }) {
  return [title, ...table.map((row) => row.map((cell) => cell.padEnd(12)).join("")), ...lines];
}

function show({ phase, round, page, messages, prompt, actions }) {
  const main = page ? drawPage(page) : phase === "over" ? [] : drawRound(round);
  const offers = actions.map(({ command, label }) => `${command} ${label}`).join(", ");
  console.log(["", ...main, ...messages.map(({ text }) => text), prompt && `${prompt} (${offers})`].join("\n"));
}

show(series.getSnapshot());
const input = createInterface({ input: process.stdin });
for await (const line of input) {
  const snapshot = series.send(line);
  save(snapshot);
  show(snapshot);
  if (snapshot.phase === "over") break;
}
input.close();
