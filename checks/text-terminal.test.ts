import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { PseudoTerminal } from "../apps/ink-ui/scripts/pty.mjs";
import { TEXT_BIN, useWordgames } from "./support/wordgames.ts";

const { options, run, write } = useWordgames();

function inTerminal(args: string, env = {}, columns = 80) {
  const { WORDGAMES_HOME } = options().env;
  const terminal = new PseudoTerminal(process.execPath, [TEXT_BIN, ...args.split(" ").filter(Boolean)], {
    columns,
    env: { WORDGAMES_HOME, ...env },
  });
  onTestFinished(() => terminal.kill());
  return terminal;
}

test("a secret is typed unseen and can be corrected, and guesses show again afterwards", async () => {
  const terminal = inTerminal("hangman --two-players");
  await terminal.waitFor("Who chooses");
  await terminal.press("Ann\rBo\r", /Ann.*Bo.*Type a secret word/s);
  await terminal.press("kiwx\x7fi\r", "Guess a letter");
  expect(await terminal.press("i\r", "-i-i")).toContain("Guess a letter: i");
  expect(terminal.output).not.toContain("kiw");
});

test.each([
  ["hangman", "Guess a letter", "\x03", 130],
  ["hangman", "Guess a letter", "\x04", 0],
  ["hangman --two-players", "Who chooses", "\x04", 0],
  ["hangman --two-players", "Type a secret word", "\x03", 130],
  ["hangman --two-players", "Type a secret word", "\x04", 0],
])("%s at %j leaves on %j with %d", async (args, prompt, key, code) => {
  const terminal = inTerminal(args);
  if (prompt === "Type a secret word") await terminal.press("\r\r", prompt);
  await terminal.waitFor(prompt);
  await terminal.press(key, "Thanks for playing");
  expect(await terminal.exit()).toBe(code);
});

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
  [{ FORCE_COLOR: "0" }, false],
])("with %j, colour is %s", async (env, coloured) => {
  const terminal = inTerminal("tiles", env);
  await terminal.waitFor("Guess the 5-letter word");
  expect(terminal.output.includes("\x1b")).toBe(coloured);
});

test("the menu keeps the statistics in view until Enter, and at 40 columns breaks no word", async () => {
  run("tiles", "/quit");
  const terminal = inTerminal("", {}, 40);
  expect(await terminal.waitFor("q to quit")).toMatch(/Find the word in six\n +tries, with colours\n +to help/);
  expect(await terminal.press("10\r", "Press Enter")).toMatch(/Statistics for[^>]*Press Enter to continue:\s*$/);
  await terminal.press("\r", /q to quit:\s*$/);
});

test("a name at Learndle's prompt is asked whether the earlier games are its own", async () => {
  run("tiles --daily", "/quit");
  const terminal = inTerminal("learndle --daily");
  await terminal.waitFor("name");
  await terminal.press("ann\r", "Was it you, ann?");
  await terminal.press("\r", "playing as ann");
  expect(run("").stdout).toMatch(/playing as ann.*1 of 5 done, 1-day streak/s);
});

test("a long puzzle code stays on the line of its command", async () => {
  const terminal = inTerminal("learndle --fair --length 6 --player ann");
  await terminal.waitFor("Guess the 6-letter word");
  await terminal.press("/quit\r/share\r", /Share your result.*Play again/s);
  expect(terminal.output.match(/wordgames learndle --puzzle \w{60,}/g)).toHaveLength(2);
});

test.each([
  [80, "zyzzyva\r", "Spell the word"],
  [20, "\r", "Spell the word"],
  [80, "\x03", "Thanks for playing"],
])("at %d columns, a word that was shown is gone after %j, even from the scrollback", async (columns, keys, next) => {
  const terminal = inTerminal("spell --secret Zyzzyva", {}, columns);
  expect(await terminal.waitFor(/Enter/)).toContain("Zyzzyva");
  await terminal.press(keys, next);
  expect(terminal.history).not.toMatch(/zyzzyva|Look at|You won/i);
  expect(terminal.history).toContain("Tries left: 2");
});

test("a list with few five-letter words is offered at each word's own length", async () => {
  write("list.txt", "heart\nisland\nrhythm\ncalendar");
  const terminal = inTerminal(`tiles --words ${options().cwd}/list.txt`);
  expect(await terminal.waitFor("Choose 1 to 2")).toMatch(/Uses 1 of.*Uses 4 of/s);
  await terminal.press("2\r", "word 1 of 4");
});

test("with many games the menu comes first, and then the count of words due, in its place", {
  tags: "slow",
}, async () => {
  write("list.txt", "otter");
  run("guess --words list.txt --json --games 301", ...Array(301).fill("/quit"));
  const terminal = inTerminal("");
  const screen = await terminal.waitFor("1 word to practise");
  expect(terminal.output.indexOf("q to quit")).toBeLessThan(terminal.output.indexOf("word to practise"));
  expect(screen.match(/wordgames\n +1\. +Today|Statistics|More.*\n\nChoose/g)).toHaveLength(3);
  await terminal.press("stat\r", () => terminal.history.includes("Most missed"));
  expect(terminal.history).toContain("q to quit: stat");
});

test("a review shows its progress, and then takes the bar away", { tags: "slow" }, async () => {
  run("tiles --secret diets", "buddy", "diets");
  const terminal = inTerminal("review");
  await terminal.exit();
  expect([terminal.output.includes("] 50%"), terminal.history.includes("%")]).toEqual([true, false]);
});

test.each([
  ["off", "🟩🟩🟩🟩🟩"],
  ["on", "GGGGG"],
])("with the setting ascii %s, a result is drawn as %s", async (value, grid) => {
  run(`settings ascii ${value}`);
  const terminal = inTerminal("tiles --secret diets");
  await terminal.press("diets\r", "Play again");
  expect(terminal.output).toContain(grid);
});

test("statistics that are longer than the screen come a page at a time", { tags: "slow" }, async () => {
  for (const game of ["hangman", "guess", "tiles", "spell", "unscramble"]) run(game, "/quit");
  const terminal = inTerminal("");
  await terminal.waitFor("q to quit");
  expect(await terminal.press("10\r", "Press Enter")).toMatch(/Statistics for.*Hangman/s);
  await terminal.press("\r", /Unscramble\n +Played/);
});

test("an export asks before it replaces a file", { tags: "slow" }, async () => {
  run("tiles", "/quit");
  const path = join(options().cwd, "words.txt");
  write("words.txt", "fig");
  const terminal = inTerminal(`players export player --out ${path}`);
  await terminal.waitFor("y/N");
  terminal.type("\r");
  expect([await terminal.exit(), readFileSync(path, "utf8")]).toEqual([0, "fig"]);
});

test.each([
  ["crossword --seed 1", /^ +(\d*[*]?[_A-Z] *)+/],
  ["search --theme space --clues --seed 1", /^ {3}a {2}b {2}c|^[ \d]\d [A-Z] {2}[A-Z]/],
])("the whole grid of %s is in view at 80 by 24", async (args, row) => {
  const { squares, grid } = JSON.parse(run(`${args} --no-save --json`).stdout);
  const terminal = inTerminal(args);
  await terminal.waitFor("like this");
  const screen = await terminal.press("/hint\r", /(is "."|starts at \w+)\.\s+.*like this.*:\s*$/);
  const rows = screen.split("\n").filter((line) => row.test(line.slice(0, 30)) && !/^ *(Across|Down)/.test(line));
  expect(rows).toHaveLength(squares?.length ?? grid.length + 1);
});
