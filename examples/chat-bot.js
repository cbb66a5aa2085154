// A chat handler that keeps each user's game as JSON between messages.
// Try it with lines such as "ann: e": node examples/chat-bot.js [seed]
import { createInterface } from "node:readline";
import { HangmanGame, restoreGame, WordGenerator } from "@wordgames/core";
import { englishWords } from "@wordgames/core/en";

const words = new WordGenerator(
  englishWords("easy").map(({ word }) => word),
  { seed: process.argv[2] },
);
// Stands in for the bot's own database: anything that keeps a string for each user will do.
const database = new Map();

function reply(user, message) {
  if (!database.has(user)) {
    const game = new HangmanGame(words.getWord());
    database.set(user, JSON.stringify(game));
    return `${game.getDisplay()} Send me a letter.`;
  }
  const game = restoreGame(database.get(user));
  const result = game.guess(message);
  if (!result.ok) return result.message;

  const { status, display, remaining, secret } = result.view;
  if (status !== "playing") {
    database.delete(user);
    return `You ${status}: the word was ${secret}.`;
  }
  database.set(user, JSON.stringify(game));
  return `${display} Wrong guesses left: ${remaining}.`;
}

for await (const line of createInterface({ input: process.stdin })) {
  const [user, message = ""] = line.split(":");
  console.log(`@${user} ${reply(user, message)}`);
}
