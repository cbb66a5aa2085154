import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { confirmReading } from "./confirm-reading.ts";
import { readCommandFile } from "./read-command-file.ts";
import { readList } from "./read-list.ts";
import { firstStep } from "./show-reading.ts";

const folder = mkdtempSync(join(tmpdir(), "word-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

const ONE_WITHOUT_CLUE = "word,clue\notter,Floats on its back\nheron,Wades in 2 rivers\nvole,Digs 3 holes\nstoat,\n";
const WEEKS = "word,clue,German,week\nowl,hoots,Eule,1\nfox,barks,Fuchs,1\ncat,purrs,Katze,2\nmouse,,Maus,2\n";

/** The options of a person at a terminal. */
function optionsFor(name, content) {
  writeFileSync(join(folder, name), content);
  return { words: join(folder, name), ask: async () => true };
}

const labels = ({ choices }) => choices.map(({ label }) => label);

async function follow(step, ...answers) {
  for (const answer of answers) step = await step.choices.find(({ label }) => label === answer).next();
  return step;
}

test("nobody is asked about a clean file, and a program is not asked about a doubted one", async () => {
  expect((await confirmReading(optionsFor("a.txt", "otter\nheron"))).kind).toBe("confirmed");
  const { words } = optionsFor("a.csv", ONE_WITHOUT_CLUE);
  expect((await confirmReading({ words })).kind).toBe("confirmed");
  expect((await readList({ words })).notes).toEqual([expect.stringContaining("stoat")]);
});

test("a person sees the first entries, the doubts and how to settle them", async () => {
  expect(await confirmReading(optionsFor("a.csv", ONE_WITHOUT_CLUE))).toMatchObject({
    title: "1 doubt about a.csv",
    entries: ["otter: Floats on its back", "heron: Wades in 2 rivers", "vole: Digs 3 holes", "stoat"],
    doubts: [expect.stringMatching(/^Line 5 .*stoat/)],
    tips: [expect.stringMatching(/wordgames words save .*a\.csv --out clean\.csv$/)],
  });
});

test("an accepted doubt is neither asked about nor noted again, but a new one is", async () => {
  const given = optionsFor("a.csv", ONE_WITHOUT_CLUE);
  const options = { ...given, ...(await follow(await confirmReading(given), "Continue")).reading };
  expect((await confirmReading(options)).kind).toBe("confirmed");
  expect((await readList(options)).notes).toEqual([]);
  writeFileSync(given.words, ONE_WITHOUT_CLUE.replace("stoat", "newt"));
  expect((await confirmReading(options)).kind).toBe("reading");
});

test("only the readings that would change the list are offered", async () => {
  const sentence = "word\notter\nheron\nThe vole digs a hole in the bank\n";
  expect(labels(await confirmReading(optionsFor("a.csv", sentence)))).toEqual(["Continue", "Stop"]);
  const weeks = await confirmReading(optionsFor("a.csv", WEEKS));
  expect(labels(weeks)).toEqual(["Continue", "Other columns", "One group", "Stop"]);
});

test("other columns and a group are shown before they are accepted, and can be undone", async () => {
  const first = await confirmReading(optionsFor("a.csv", WEEKS));
  expect(labels(await follow(first, "Other columns"))).toEqual(["word", "clue", "German"]);
  const shown = await follow(first, "Other columns", "German", "word", "One group", "week 2");
  expect(shown).toMatchObject({ title: "No doubts about a.csv", entries: ["Katze: cat", "Maus: mouse"] });
  expect(shown.tips[0]).toContain('--word-column 3 --clue-column 1 --group "week 2"');
  expect((await follow(shown, "Continue")).reading).toMatchObject({
    wordColumn: "3",
    clueColumn: "1",
    group: "week 2",
  });
  expect((await follow(shown, "As at first")).entries).toEqual(first.entries);
  expect(await follow(shown, "Stop")).toBeUndefined();
});

test("each line can be made one entry", async () => {
  const options = optionsFor("a.txt", "otter heron stoat\nvole newt toad\n");
  const first = await firstStep(options, await readCommandFile(options.words));
  expect((await follow(first, "Whole lines")).entries).toEqual(["otter heron stoat", "vole newt toad"]);
});

test("of many doubts the first are shown, and the rest are counted", async () => {
  const options = optionsFor("a.csv", ONE_WITHOUT_CLUE);
  const file = await readCommandFile(options.words);
  const { doubts, tips } = await firstStep(options, { ...file, doubts: Array(30).fill(file.doubts[0]) });
  expect(doubts).toHaveLength(4);
  expect(tips[0]).toMatch(/^There are 26 more\. To see them all: wordgames words check /);
});
