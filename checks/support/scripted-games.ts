// One set of scripted games, which every front end must play to the same results.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join } from "node:path";
import { afterAll } from "vitest";
import { TEXT_BIN } from "./wordgames.ts";

export const folder = mkdtempSync(join(tmpdir(), "wordgames-"));
afterAll(() => rmSync(folder, { recursive: true }));

function list(name, words) {
  writeFileSync(join(folder, name), words);
  return join(folder, name);
}

/** `games` holds the lines of each game of a series, and `ends` how each must end. A pipe is not asked for `names`. */
export const SCRIPTS = [
  { name: "Hangman won", args: ["hangman", "--secret", "avocado"], games: ["o o 1 E a v c d"], ends: ["won"] },
  { name: "Hangman lost", args: ["hangman", "--secret", "fizz", "--max-wrong", "2"], games: ["a z b"], ends: ["lost"] },
  {
    name: "a seeded series",
    args: ["hangman", "--seed", "a"],
    games: ["e /clue /quit", "/hint a /quit"],
    ends: ["quit", "quit"],
  },
  {
    name: "Word Guess",
    args: ["guess", "--secret", "elephant", "--max-guesses", "7"],
    games: ["l e p h a n t"],
    ends: ["won"],
  },
  {
    name: "French",
    args: ["guess", "--words", list("fr.txt", "cœur"), "--lang", "fr"],
    games: ["ç e ù r"],
    ends: ["won"],
  },
  {
    name: "evil Hangman",
    args: ["hangman", "--evil", "--words", list("evil.txt", "ally beta cool deal else flew good hope ibex")],
    games: ["e o d c l"],
    ends: ["won"],
  },
  {
    name: "two players",
    args: ["hangman", "--two-players"],
    names: ["Player 1", "Player 2"],
    games: ["zebra z e b r a"],
    ends: ["won"],
  },
  {
    name: "Learndle",
    args: ["learndle", "--secret", "number"],
    games: ["Ann ann numbers queues queues number"],
    ends: ["won"],
  },
  {
    name: "fair Learndle",
    args: ["learndle", "--fair", "--seed", "a", "--length", "4"],
    games: ["bob aaaa bbbb cccc"],
    ends: ["lost"],
  },
  {
    name: "hard Tiles",
    args: ["tiles", "--hard", "--secret", "crane"],
    games: ["zzzzz slate moist crane"],
    ends: ["won"],
  },
  { name: "evil Tiles", args: ["tiles", "--evil", "--seed", "a"], games: ["crane moist /quit"], ends: ["quit"] },
];

/** What was saved of each game, less its id and times. */
export function results(home) {
  return readdirSync(home, { recursive: true })
    .filter((path) => basename(dirname(path)) === "finished" && path.endsWith(".json"))
    .map((path) => JSON.parse(readFileSync(join(home, path), "utf8")))
    .sort((a, b) => a.startedAt - b.startedAt || a.updatedAt - b.updatedAt)
    .map(({ player, game, result, assisted }) => ({ player, game, result, assisted }));
}

export function playAsText(home, { args, games }) {
  const input = `${games.join(" y ").replaceAll(" ", "\n")}\nn\n`;
  return execFileSync(process.execPath, [TEXT_BIN, ...args], {
    input,
    env: { WORDGAMES_HOME: home },
    encoding: "utf8",
  });
}

/** Piped games can begin within one millisecond, so their times do not order them. */
export function byResult(a, b) {
  return a.result.secret.localeCompare(b.result.secret);
}
