// What the library costs its users: a bot's round of restore, guess and save, and a web page's download.
import { gzipSync } from "node:zlib";
import { bundle } from "../checks/support/bundle.mjs";
import { englishDictionary } from "../packages/core/dist/en.js";
import { HangmanGame, Learndle, restoreGame, TilesGame, WordGuessGame } from "../packages/core/dist/index.js";

const WORDS = ["moist", "bulky", "caper"];
/** Each game has made all but its last move, which is the one that is timed. */
const GAMES = [
  ["Hangman", new HangmanGame("avocado"), [..."etaoi"]],
  ["Word Guess", new WordGuessGame("avocado"), [..."etaoi"]],
  ["Learndle", new Learndle("crane"), WORDS],
  ["Tiles", new TilesGame("crane"), WORDS],
  ["Tiles with the English dictionary", new TilesGame("crane", { dictionary: englishDictionary(5) }), WORDS],
];

console.log("Rounds of restore, guess and save in a second:");
for (const [name, game, moves] of GAMES) {
  for (const move of moves.slice(0, -1)) game.guess(move);
  const saved = JSON.stringify(game);
  let rounds = 0;
  for (const end = performance.now() + 1000; performance.now() < end; rounds++) {
    const restored = restoreGame(saved);
    if (!restored.guess(moves.at(-1)).ok || JSON.stringify(restored) === saved)
      throw new Error(`${name} did not move.`);
  }
  console.log(`  ${name.padEnd(35)}${String(rounds).padStart(7)}  (${saved.length} bytes of JSON)`);
}

console.log("Bundled for a browser, minified and gzipped:");
for (const [name, from] of [
  ["HangmanGame", ""],
  ["restoreGame", ""],
  ["Series", ""],
  ["englishWords", "/en"],
  ["englishDictionary", "/en"],
]) {
  const { length } = gzipSync(await bundle(`export { ${name} } from "@wordgames/core${from}";`));
  console.log(`  ${name.padEnd(35)}${(length / 1000).toFixed(1).padStart(7)} kB`);
}
