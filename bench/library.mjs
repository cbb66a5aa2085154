// What the library costs its users: a bot's round of restore, guess and save, and a web page's download.
import { gzipSync } from "node:zlib";
import { bundle } from "../checks/support/bundle.mjs";
import { englishDictionary, englishPack, englishWords } from "../packages/core/dist/en/index.js";
import { HangmanGame, Learndle, restoreGame, Series, TilesGame, WordGuessGame } from "../packages/core/dist/index.js";
import { packOptions } from "../packages/core/dist/menu/index.js";
import { verdict } from "./targets.mjs";

const WORDS = ["moist", "bulky", "caper"];
/** Each game has made all but its last move, which is the one that is timed. */
const GAMES = [
  ["Hangman", new HangmanGame("avocado"), [..."etaoi"]],
  ["Word Guess", new WordGuessGame("avocado"), [..."etaoi"]],
  ["Learndle", new Learndle("crane"), WORDS],
  ["Tiles", new TilesGame("crane"), WORDS],
  ["Tiles with the English dictionary", new TilesGame("crane", { dictionary: englishDictionary(5) }), WORDS],
];

/** `round` takes the saved JSON and gives the new. */
function printRate(name, saved, round) {
  let rounds = 0;
  for (const end = performance.now() + 1000; performance.now() < end; rounds++) {
    if (round(saved) === saved) throw new Error(`${name} did not move.`);
  }
  console.log(`  ${name.padEnd(35)}${String(rounds).padStart(7)}  (${saved.length} bytes of JSON)`);
}

console.log("Rounds of restoreGame, guess and save in a second:");
for (const [name, game, moves] of GAMES) {
  for (const move of moves.slice(0, -1)) game.guess(move);
  printRate(name, JSON.stringify(game), (saved) => {
    const restored = restoreGame(saved);
    restored.guess(moves.at(-1));
    return JSON.stringify(restored);
  });
}

console.log("Rounds of Series.restore, send and save in a second, on the bundled words:");
for (const [name, rules, moves] of [
  ["Hangman", { game: "hangman" }, [..."etaoi"]],
  ["  from packOptions", { game: "hangman", ...packOptions(englishPack) }, [..."etaoi"]],
  ["Evil Hangman", { game: "hangman", evil: true }, [..."etaoi"]],
  ["Tiles with the English dictionary", { game: "tiles", dictionary: englishDictionary }, WORDS],
  ["  from packOptions", { game: "tiles", ...packOptions(englishPack) }, WORDS],
]) {
  const options = { words: englishWords(), seed: "bench", ...rules };
  const series = new Series(options);
  for (const move of moves.slice(0, -1)) series.send(move);
  printRate(name, JSON.stringify(series), (saved) => {
    const restored = Series.restore(saved, options);
    const { error } = restored.send(moves.at(-1));
    if (error) throw new Error(`${name}: ${error.message}`);
    return JSON.stringify(restored);
  });
}

const from = (subpath, names) => `export { ${names} } from "@wordgames/core${subpath}";`;
const FIVE_LETTERS = from("", "Series") + from("/en/5", "words, dictionary");

console.log("Bundled for a browser, minified and gzipped:");
for (const [name, program, targetKb] of [
  ["HangmanGame", from("", "HangmanGame"), 6],
  ["restoreGame", from("", "restoreGame")],
  ["Series", from("", "Series")],
  ["Five-letter Tiles, with its words", FIVE_LETTERS, 80],
  ["  and the day's puzzle", FIVE_LETTERS + from("/daily", "dailyPuzzle")],
  ["Both layouts", from("/puzzles", "layOutCrossword, layOutWordSearch")],
  ["englishWords", from("/en", "englishWords")],
  ["englishDictionary", from("/en", "englishDictionary")],
]) {
  const kb = gzipSync(await bundle(program)).length / 1000;
  const target = targetKb ? `; target ${targetKb} kB: ${verdict(kb <= targetKb)}` : "";
  console.log(`  ${name.padEnd(35)}${kb.toFixed(1).padStart(7)} kB${target}`);
}
