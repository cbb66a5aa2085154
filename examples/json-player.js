// Plays a game through the JSON lines, by asking for a hint and following it. Any language can do the same.
// Try: node examples/json-player.js tiles --seed a --games 10
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

// Once the game is installed, spawn("wordgames", ...) does the same.
const wordgames = fileURLToPath(new URL("../apps/text-ui/dist/main.js", import.meta.url));
const command = process.argv.length > 2 ? process.argv.slice(2) : ["hangman"];
const game = spawn(process.execPath, [wordgames, ...command, "--json", "--no-save"], {
  stdio: ["pipe", "pipe", "inherit"],
});

for await (const line of createInterface({ input: game.stdout })) {
  const { status, display, guesses, secret, hint, error } = JSON.parse(line);
  if (error) throw new Error(error.message);
  if (!hint && guesses.length > 0) console.log(`${guesses.at(-1)}  ${display}`);
  if (status === "playing") game.stdin.write(`${hint?.guess ?? "/hint"}\n`);
  else console.log(`${status}: ${secret}`);
}
