import { expect, test } from "vitest";
import { Learndle } from "./learndle.ts";
import { Player } from "./player.ts";

function played(secret, guesses, options) {
  const game = new Learndle(secret, options);
  for (const guess of guesses) game.guess(guess);
  return game;
}

test("only letters in the right position show, and cells gather them", () => {
  const view = played("number", ["queues", "RUBMEN", "nxxxxx"]).view();
  expect(view.clues).toEqual(["_u__e_", "_u__e_", "n_____"]);
  expect(view).toMatchObject({ display: "n_____", cells: ["n", "u", null, null, "e", null], allowed: 5, remaining: 2 });
  expect(view).not.toHaveProperty("score");
});

test.each([
  ["number", ["number"], "won", 50],
  ["number", ["aaaaaa", "bbbbbb", "cccccc", "dddddd", "number"], "won", 10],
  ["pear", ["plum", "pear"], "won", 20],
  ["pear", ["plum", "peas", "bear"], "lost", 0],
])("%s played as %j is %s with %d", (secret, guesses, status, score) => {
  const game = played(secret, guesses);
  expect(game.view()).toMatchObject({ status, score, secret });
  expect([game.getScore(), game.getPlayer().getScore(), game.getWordLength()]).toEqual([score, score, secret.length]);
});

test("giving up scores 0", () => {
  expect(played("number", ["queues"]).giveUp()).toMatchObject({ status: "quit", score: 0, secret: "number" });
});

test.each([
  ["pears", "wrong-length"],
  ["pe", "wrong-length"],
  ["pe4r", "not-a-letter"],
  ["p ar", "not-a-letter"],
  ["PLUM", "repeated"],
])("%s is refused as %s", (guess, code) => {
  const game = played("pear", ["plum"]);
  expect(game.guess(guess).code).toBe(code);
  expect(game.view().remaining).toBe(2);
});

test("only a better win raises the player's score", () => {
  const player = new Player("ann");
  played("pear", ["pear"], { player });
  played("pear", ["plum", "pear"], { player });
  expect(player.getScore()).toBe(30);
  played("number", ["number"], { player });
  expect(`${player}`).toBe("ann (highest score 50)");
});

test.each([
  ["fr", "mère", "mere", "mère"],
  ["fr", "cœur", "cour", "cœur"],
  ["es", "piña", "pina", "pi_a"],
  ["tr", "ılık", "ILIK", "ılık"],
])("in %s, %s guessed as %s shows %s", (lang, secret, guess, display) => {
  expect(played(secret, [guess], { lang }).view().display).toBe(display);
});

test.each(["fig", "avocado", "yo-yo"])("%s cannot be the secret", (secret) => {
  expect(() => new Learndle(secret)).toThrow("single word of 4 to 6 letters");
});

test("a bank must hold the secret", () => {
  expect(new Learndle("pear", { bank: ["Pear", "plum"] }).view().bank).toEqual(["pear", "plum"]);
  expect(() => new Learndle("pear", { bank: ["plum"] })).toThrow("must hold the secret");
});

test.each(["Alice", "al1ce", "alexandra", "", "zoë"])("a player cannot be named %j", (name) => {
  const player = new Player();
  expect(() => new Player(name)).toThrow(RangeError);
  expect(() => player.setName(name)).toThrow(RangeError);
  expect(player.getName()).toBe("player");
});

test.each([-10, 0.5, Number.NaN])("a player cannot score %d", (score) => {
  const player = new Player("ann", 20);
  expect(() => player.setScore(score)).toThrow(RangeError);
  expect(player.getScore()).toBe(20);
});
