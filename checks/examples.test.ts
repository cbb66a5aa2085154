import { execFileSync } from "node:child_process";
import { WordGenerator } from "@wordgames/core";
import { englishWords } from "@wordgames/core/en";
import { expect, test } from "vitest";
import { fromRoot } from "./support/wordgames.ts";

function runExample(name: string, args: string[], input = "") {
  return execFileSync(process.execPath, [fromRoot(`examples/${name}`), ...args], { input, encoding: "utf8" })
    .trim()
    .split("\n");
}

test("the chat bot keeps a game for each user", () => {
  const words = new WordGenerator(
    englishWords("easy").map(({ word }) => word),
    { seed: "a" },
  );
  const [first, second] = [words.getWord(), words.getWord()];
  const messages = [
    "ann: hi",
    "bob: hi",
    "bob: 7",
    ...[...new Set(first)].map((letter) => `ann: ${letter}`),
    `bob: ${second[0]}`,
  ];
  const replies = runExample("chat-bot.js", ["a"], messages.join("\n"));
  expect(replies[2]).toBe("@bob That is not a letter.");
  expect(replies.at(-2)).toBe(`@ann You won: the word was ${first}.`);
  expect(replies.at(-1)).toMatch(new RegExp(`^@bob ${second[0]}.* Wrong guesses left: 7`));
});

test.each(["guess", "tiles", "learndle --fair"])("the JSON player wins %s", (game) => {
  expect(runExample("json-player.js", [...game.split(" "), "--seed", "a"]).at(-1)).toMatch(/^won: [a-z]+$/);
});
