import { expect, onTestFinished, test } from "vitest";
import { PseudoTerminal } from "../apps/ink-ui/scripts/pty.mjs";
import { TEXT_BIN, useWordgames } from "./support/wordgames.ts";

const { options } = useWordgames();

function inTerminal(args: string, env = {}) {
  const { WORDGAMES_HOME } = options().env;
  const terminal = new PseudoTerminal(process.execPath, [TEXT_BIN, ...args.split(" ")], {
    env: { WORDGAMES_HOME, ...env },
  });
  onTestFinished(() => terminal.kill());
  return terminal;
}

test("a secret is typed unseen and can be corrected, and guesses show again afterwards", async () => {
  const terminal = inTerminal("hangman --two-players");
  await terminal.waitFor("Secret word");
  await terminal.press("kiwx\x7fi\r", "Guess a letter");
  expect(await terminal.press("i\r", "-i-i")).toContain("Guess a letter: i");
  expect(terminal.output).not.toContain("kiw");
});

test.each([
  ["hangman", "Guess a letter", "\x03", 130],
  ["hangman", "Guess a letter", "\x04", 0],
  ["hangman --two-players", "Secret word", "\x03", 130],
  ["hangman --two-players", "Secret word", "\x04", 0],
])("%s at %j leaves on %j with %d", async (args, prompt, key, code) => {
  const terminal = inTerminal(args);
  await terminal.waitFor(prompt);
  await terminal.press(key, "Thanks for playing");
  expect(await terminal.exit()).toBe(code);
});

test.each([
  [{}, true],
  [{ NO_COLOR: "1" }, false],
])("with %j, colour is %s", async (env, coloured) => {
  const terminal = inTerminal("tiles", env);
  await terminal.waitFor("Guess 5 letters");
  expect(terminal.output.includes("\x1b")).toBe(coloured);
});

test("a long puzzle code stays on the line of its command", async () => {
  const terminal = inTerminal("learndle --fair --length 6 --player ann");
  await terminal.waitFor("Guess 6 letters");
  await terminal.press("/quit\r/share\r", /Share your result.*Play again/s);
  expect(terminal.output.match(/wordgames learndle --puzzle \w{60,}/g)).toHaveLength(2);
});
