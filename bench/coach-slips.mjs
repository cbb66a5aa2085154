#!/usr/bin/env node
// Copies true games for the coach with one mark wrong, and counts how often the row with the slip is among those marked.
import { candidates, coachPuzzle } from "../packages/core/dist/coach/index.js";
import { englishDictionary, englishWords } from "../packages/core/dist/en/index.js";
import { gameNamed } from "../packages/core/dist/index.js";

const GAMES = Number(process.argv[2] ?? 1000);
const LENGTH = 5;
const answers = englishWords()
  .map(({ word }) => word)
  .filter((word) => word.length === LENGTH);
const options = { words: answers, dictionary: englishDictionary };

let state = 1;
function pick(items) {
  state = (state * 48271) % 2147483647;
  return items[state % items.length];
}

/** The rows before the win of a player who guesses any answer that still fits. */
function trueRows(game) {
  const puzzle = gameNamed(game).start({ secret: pick(answers) });
  while (puzzle.view().status === "playing") puzzle.guess(pick(candidates(puzzle.view(), answers)));
  const { guesses, clues, status } = puzzle.view();
  return guesses.map((guess, turn) => ({ guess, clue: clues[turn] })).slice(0, status === "won" ? -1 : undefined);
}

function withSlip(game, { guess, clue }) {
  const place = pick([...Array(LENGTH).keys()]);
  const marks = game === "tiles" ? ["G", "Y", "-"] : [guess[place], "_"];
  return { guess, clue: [...clue].with(place, pick(marks.filter((mark) => mark !== clue[place]))).join("") };
}

for (const game of ["tiles", "learndle"]) {
  const problems = [];
  for (let played = 0; played < GAMES; ) {
    const rows = trueRows(game);
    if (rows.length < 2) continue;
    played++;
    const slipped = pick([...rows.keys()]);
    const { problem } = coachPuzzle(game, rows.with(slipped, withSlip(game, rows[slipped])), options);
    if (problem) problems.push({ ...problem, slipped, given: rows.length });
  }
  console.log(`${game}: ${problems.length} of ${GAMES} slips noticed`);
  for (const code of ["contradiction", "no-word"]) {
    const found = problems.filter((problem) => problem.code === code);
    const missed = found.filter(({ rows, slipped }) => !rows.includes(slipped)).length;
    const mean = (count) => (found.reduce((sum, problem) => sum + count(problem), 0) / found.length).toFixed(2);
    const [marked, given] = [mean(({ rows }) => rows.length), mean((problem) => problem.given)];
    console.log(`  ${code}: ${found.length}; slipped row unmarked: ${missed}; rows marked: ${marked} of ${given}`);
  }
}
