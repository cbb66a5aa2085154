// A chat handler that holds nothing between messages: it restores the user's series, plays a line and puts it away.
// Try it with lines such as "ann: e" and "ann: /hint": node examples/chat-bot.js [seed]
import { createInterface } from "node:readline";
import { Series } from "@wordgames/core";
import { englishWords } from "@wordgames/core/en";

const options = { game: "hangman", words: englishWords("easy"), seed: process.argv[2] };
// Stands in for the bot's own database: anything that keeps a short string for each user will do.
const database = new Map();

function describe({ phase, round, page, messages, prompt }) {
  const said = messages.map(({ text }) => text);
  if (phase === "over") return said;
  if (page) return [...page.lines, prompt];
  const { view, outcome, facts } = round;
  if (outcome) return [outcome.headline, outcome.reveal, ...said, prompt];
  return [...said, view.display, ...facts.map(({ label, value }) => `${label}: ${value}.`), prompt];
}

function reply(user, message) {
  const saved = database.get(user);
  const series = saved ? Series.restore(saved, options) : new Series(options);
  const snapshot = saved ? series.send(message) : series.getSnapshot();
  if (snapshot.phase === "over") database.delete(user);
  else database.set(user, JSON.stringify(series));
  return describe(snapshot).join(" ");
}

for await (const line of createInterface({ input: process.stdin })) {
  const [user, message = ""] = line.split(/:(.*)/);
  console.log(`@${user} ${reply(user, message)}`);
}
