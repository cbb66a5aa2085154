import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test, vi } from "vitest";
import { runWordsCheck } from "./check.ts";

const folder = mkdtempSync(join(tmpdir(), "words-check-"));
afterAll(() => rmSync(folder, { recursive: true }));

const TABLE = "Semaine 3\nMot;Indice\nloutre;Elle nage\nélan;Il brame\nb4;\nrat d'eau;Il creuse\nlibellule;\nLoutre;\n";

async function report(name, content, options = {}) {
  writeFileSync(join(folder, name), content);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  try {
    await runWordsCheck(join(folder, name), { uiLang: "en", ...options });
    return write.mock.calls.map(([text]) => text).join("");
  } finally {
    write.mockRestore();
  }
}

test("the report shows the doubts first, and then the choices, the words, the games and what was skipped", async () => {
  const [doubts, ...rest] = (await report("a.csv", TABLE, { lang: "fr" })).split("\n\n");
  expect(doubts).toMatch(/^Doubts\n {2}Line 5 \("b4"\).*\n {2}Line 7 \("libellule"\)/s);
  expect(rest.join("\n\n")).toBe(`File      ${join(folder, "a.csv")}
Format    CSV
Encoding  UTF-8
Columns   words: Mot; clues: Indice
Language  fr (change it with --lang)

4 words, 3 with clues
  4 letters   1 word  élan
  6 letters   1 word  loutre
  7 letters   1 word  rat d'eau
  9 letters   1 word  libellule

Clues
  loutre: Elle nage
  élan: Il brame
  rat d'eau: Il creuse

Games
  Hangman      4 words
  Word Guess   4 words
  Learndle     2 words (single words of 4 to 6 letters)
  Tiles        2 words (single words of 5 letters, or 4 to 8 with --length)
  Spell        4 words
  Unscramble   4 words
  Crossword    3 words (those with a clue; built-in definitions may add more)
  Word Search  4 words

Skipped 2 entries
  line 1: "Semaine 3" (it looks like a title)
  line 5: "b4" (it has a digit in it)

Notes
  Cells are separated by semicolons.
  1 entry repeats an earlier word.
`);
});

test("the JSON report holds the same facts", async () => {
  const { doubts, notes, ...facts } = JSON.parse(await report("a.csv", TABLE, { json: true }));
  expect(doubts).toContainEqual({ line: 7, text: "libellule", reason: expect.stringContaining("no clue") });
  expect(notes).toEqual(["Cells are separated by semicolons.", "1 entry repeats an earlier word."]);
  expect(facts).toEqual({
    format: "CSV",
    encoding: "UTF-8",
    columns: { word: "Mot", clue: "Indice" },
    lang: "en",
    words: [
      { word: "loutre", clue: "Elle nage" },
      { word: "élan", clue: "Il brame" },
      { word: "rat d'eau", clue: "Il creuse" },
      { word: "libellule" },
    ],
    groups: [],
    rewritten: [],
    skipped: [
      { line: 1, text: "Semaine 3", reason: "it looks like a title" },
      { line: 5, text: "b4", reason: "it has a digit in it" },
    ],
    lengths: { 4: 1, 6: 1, 7: 1, 9: 1 },
    games: { hangman: 4, guess: 4, learndle: 2, tiles: 2, spell: 4, unscramble: 4, crossword: 3, search: 4 },
  });
});

test("a clean file has no doubts", async () => {
  expect(await report("a.txt", "otter\nheron")).toMatch(/^File/);
  expect(JSON.parse(await report("a.txt", "otter\nheron", { json: true })).doubts).toEqual([]);
});

test("the report lists the groups, and what each notation gave", async () => {
  const list = "Week 9\nquick(ly)\notter\nWeek 10\nheron*\n";
  const text = await report("a.txt", list);
  expect(text).toContain("2 groups\n  Week 9   3 words  quick, quickly, otter\n  Week 10  1 word   heron\n");
  expect(text).toContain(
    'Read from brackets and signs\n  line 2: "quick(ly)" gives quick, quickly\n  line 5: "heron*" gives heron\n',
  );
  expect(JSON.parse(await report("a.txt", list, { json: true, group: "Week 10" }))).toMatchObject({
    groups: [{ name: "Week 10", words: ["heron"] }],
    rewritten: [{ line: 5, text: "heron*", words: ["heron"] }],
  });
});

const pairs = [..."abcdefghijklmnopqrstuvwxyz"].flatMap((first, _at, all) => all.map((second) => first + second));

test("a class list is shown in full, within 80 columns", async () => {
  const words = pairs.slice(0, 100).map((pair) => `zz${pair}`);
  const text = await report("a.txt", words.join("\n"));
  expect(text.match(/\bzz\w\w\b/g)).toEqual(words);
  for (const line of text.split("\n").slice(1)) expect(line.length).toBeLessThanOrEqual(80);
});

test("a long list is shown in part", async () => {
  expect(await report("a.txt", pairs.join("\n"))).toContain("  2 letters   676 words  aa, ab, ac, ad, ae, ...\n");
});

test("the report shows the sentences, and which forms are spellings of one word", async () => {
  const table = "Word;Clue;Example\nGrey/Gray;dull;The sky is grey.\nquick(ly);fast;\n";
  const text = await report("a.csv", table);
  expect(text).toContain("Sentences (2 words)\n  grey: The sky is grey.\n  gray: The sky is grey.\n\n");
  expect(text).toContain("Spellings of one word\n  Grey / Gray\n\n");
  expect(text).toContain('The sentences are from "Example".');
  expect(JSON.parse(await report("a.csv", table, { json: true })).words.slice(1, 3)).toEqual([
    { word: "gray", clue: "dull", sentence: "The sky is grey.", spellings: ["Grey"] },
    { word: "quick", clue: "fast" },
  ]);
});
