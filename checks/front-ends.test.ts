// The scripted games in both terminal front ends. end-to-end/web-scripts.test.ts plays them in the browser.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startGame } from "../apps/ink-ui/scripts/pty.mjs";
import { byResult, folder, playAsText, results, SCRIPTS } from "./support/scripted-games.ts";

async function playFullScreen(home, { args, names = [], games }) {
  const terminal = startGame(home, args, { columns: 200 });
  try {
    for (const name of names) {
      await terminal.waitFor("Who ");
      terminal.type(`${name}\r`);
    }
    for (const [number, lines] of games.entries()) {
      await terminal.waitFor("? rules");
      const keys = lines.split(" ").map((line) => (line.length === 1 ? line : `${line}\r`));
      await terminal.press(keys.join(""), "n stop");
      terminal.type(number < games.length - 1 ? "y" : "n");
    }
    expect(await terminal.exit()).toBe(0);
    return terminal.screen;
  } finally {
    terminal.kill();
  }
}

async function expectSameResults(script) {
  const [textHome, inkHome] = ["text", "ink"].map((app) => mkdtempSync(join(folder, app)));
  const text = playAsText(textHome, script);
  const parting = await playFullScreen(inkHome, script);

  const saved = results(inkHome);
  expect(saved.map(({ result }) => result.status)).toEqual(script.ends);
  expect(saved.toSorted(byResult)).toEqual(results(textHome).toSorted(byResult));
  // After its heading, every sentence that the full-screen game leaves printed is one that the text game said.
  const sentences = parting
    .split("\n")
    .slice(1)
    .filter((line) => /^\S/.test(line));
  expect(sentences.join("\n")).toContain(saved.at(-1).result.secret);
  for (const sentence of sentences) expect(text.replace(/\s+/g, " ")).toContain(sentence);
}

const ALWAYS_RUN = new Set(["a seeded series", "Learndle", "hard Tiles"]);

for (const script of SCRIPTS) {
  test(script.name, { tags: ALWAYS_RUN.has(script.name) ? [] : ["slow"] }, () => expectSameResults(script));
}
