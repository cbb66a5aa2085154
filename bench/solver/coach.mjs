// One measurement of the coach, in a process of its own so that the first call is as cold as a player's.
// Usage: coach.mjs hints GAME LENGTH RULE [FILE] | coach.mjs fair LENGTH. Prints JSON.
import { readFileSync } from "node:fs";
import { suggest } from "../../packages/core/dist/coach/index.js";
import { englishDictionary, englishThemes, englishWords } from "../../packages/core/dist/en/index.js";
import { gameNamed } from "../../packages/core/dist/index.js";

const GAMES_PLAYED = 20;
const LARGE_GAMES_PLAYED = 2;
const BANKS_DEALT = 50;

const wordsOf = (entries) => entries.map(({ word }) => word);
const ofLength = (words, length) => words.filter((word) => word.length === length);

function stopwatch() {
  const watch = { slowestMs: 0 };
  watch.time = (work) => {
    const start = performance.now();
    const result = work();
    watch.slowestMs = Math.max(watch.slowestMs, performance.now() - start);
    return result;
  };
  return watch;
}

function hints(name, length, rule, file) {
  const words = file ? readFileSync(file, "utf8").split(/\s+/).filter(Boolean) : wordsOf(englishWords());
  // A series checks its words once, and gives the coach a WordList, which is not checked again.
  const list = { words, clues: new Map(), skipped: [], notes: [] };
  const secrets = ofLength(words, length);
  const dictionary = name === "tiles" && !file ? [...secrets, ...englishDictionary(length)] : undefined;
  const count = rule === "evil" ? 1 : file ? LARGE_GAMES_PLAYED : GAMES_PLAYED;
  const watch = stopwatch();
  for (let played = 0; played < count; played++) {
    const secret = secrets[Math.floor(((played + 0.5) * secrets.length) / count)];
    const game = gameNamed(name).start(rule === "evil" ? { words: secrets } : { secret, hard: rule === "hard" });
    while (game.view().status === "playing") {
      const { guess } = watch.time(() => suggest(game.view(), { words: list, dictionary }));
      if (!game.guess(guess).ok) throw new Error(`The hint "${guess}" was refused.`);
    }
  }
  return watch;
}

/** The exact number of `words` won, on average, by always picking one of those that still fit. */
function casualWins(words, attempts) {
  if (attempts === 0) return 0;
  let wins = 0;
  for (const guess of words) {
    const families = new Map();
    for (const word of words.filter((other) => other !== guess)) {
      const clue = [...word].map((letter, at) => letter === guess[at]).join();
      families.set(clue, [...(families.get(clue) ?? []), word]);
    }
    wins += [...families.values()].reduce((sum, family) => sum + casualWins(family, attempts - 1), 1);
  }
  return wins / words.length;
}

function fair(length) {
  const watch = stopwatch();
  const deal = (words, seed) => watch.time(() => gameNamed("learndle").fairBank(words, { seed: String(seed) }));
  const words = ofLength(wordsOf(englishWords()), length);
  const banks = Array.from({ length: BANKS_DEALT }, (_, seed) => deal(words, seed));
  for (const theme of englishThemes()) {
    const themed = ofLength(wordsOf(theme.words), length).filter((word) => !/[ '-]/.test(word));
    if (themed.length > 0) deal(themed, theme.name);
  }
  const rates = banks.map((bank) => casualWins(bank, length - 1) / bank.length);
  return { ...watch, meanRate: rates.reduce((a, b) => a + b) / rates.length, highestRate: Math.max(...rates) };
}

const [task, ...args] = process.argv.slice(2);
const result = task === "fair" ? fair(Number(args[0])) : hints(args[0], Number(args[1]), args[2], args[3]);
console.log(JSON.stringify(result));
