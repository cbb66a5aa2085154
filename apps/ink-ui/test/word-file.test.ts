import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { questions } from "../src/questions.ts";
import { toGame } from "../src/routes.ts";
import { KEYS, menu, show } from "./window.tsx";

function doubtedFile() {
  const path = join(process.env.WORDGAMES_HOME, "list.csv");
  writeFileSync(path, "word,clue,week\nowl,Eule,1\nfox,Fuchs,1\ncat,Katze,2\nmouse,,2\n");
  return path;
}

async function askedBeforeGame(display) {
  const options = { words: doubtedFile(), ask: questions.ask };
  return show(await toGame({ ...options, game: "hangman" }), options, display);
}

test("the menu asks before its first game, and not before the next", async () => {
  const app = menu({ words: doubtedFile() });
  await app.type("", "Hangman");
  await app.choose("Hangman", "Enter play");
  await app.type("\r", "1 doubt about list.csv");
  expect(await app.type("\r", "word 1 of 4")).not.toContain("Line 5");
  await app.type(KEYS.escape, "Using list.csv");
  await app.choose("Word Guess", "Enter play");
  await app.type("\r", "word 1 of 4");
});

test("a file that is chosen in the menu is asked about at once, and Esc leaves a list of columns", async () => {
  const app = menu();
  await app.type("", "Hangman");
  await app.more("Word file", "Type where the file is");
  await app.type(`${doubtedFile()}\r`, "1 doubt about list.csv");
  await app.type(`${KEYS.right}\r`, "Which column has the words?");
  await app.type(KEYS.escape, "1 doubt about list.csv");
  await app.type(`${KEYS.right}\r`, "Which column has the words?");
  await app.type("2", "Which column has the clues?");
  await app.type("1", "Eule: owl");
  expect(await app.type("\r", "The games now use the 3 words")).toContain("Using list.csv");
});

test("in the smallest window the doubts scroll, and the choices stay in view", async () => {
  const app = await askedBeforeGame({ columns: 40, rows: 12 });
  expect(await app.type("", "owl: Eule")).toContain("Continue");
  expect(await app.type("\x1b[F", "clean.csv")).toContain("Continue");
});

test("a screen reader hears the entries, the doubt and each choice", async () => {
  const app = await askedBeforeGame({ screenReader: true });
  expect(await app.screen()).toMatch(/owl: Eule.*Line 5.*Continue, 1 of 4/s);
  expect(await app.type(KEYS.left)).toBe("Stop, 4 of 4. Do not use this file\n");
});
