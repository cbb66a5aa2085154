// A crossword and a word search, from a teacher's plain list to her report.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { restoreGame } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useWordgames } from "../support/wordgames.ts";
import { blockStorage, button, expectAccessible, giveUp, keptIn, openSite, PHONE, see } from "./support/browser.ts";
import {
  acceptAnyDoubts,
  begin,
  field,
  grid,
  handIn,
  link,
  pasteCodes,
  readNotes,
  rows,
  save,
  spell,
} from "./support/classroom.ts";
import { hostPackage } from "./support/platform.ts";

const site = openSite();
const { run, runJson, write, options } = useWordgames();
const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** Types a word for each of these clues that the grid has. */
async function fill(page: Page, answers: Record<string, string>) {
  await page.getByRole("grid").waitFor();
  for (const [clue, word] of Object.entries(answers)) {
    const listed = page.locator(".clue-lists button", { hasText: clue });
    if ((await listed.count()) === 0) continue;
    await listed.click();
    await page.keyboard.type(word);
  }
}

const letters = async (page: Page) => (await page.getByRole("row").allTextContents()).join("/");

/** Chooses the two ends of each word in the word search that is in play, apart from some. */
async function findWords(page: Page, left: readonly string[] = []) {
  await page.getByRole("grid").waitFor();
  const { game } = (await keptIn(page, "games")).map(({ text }) => JSON.parse(text)).find(({ result }) => !result);
  for (const { word, squares, found } of restoreGame(game).giveUp().entries) {
    if (found || left.includes(word)) continue;
    for (const end of [squares[0], squares.at(-1)]) await page.locator(`#square-${squareName(end)}`).click();
  }
}

test("a plain list becomes a crossword, which pupils play by link and by file, over two computers", async () => {
  const teacher = await site.visit("#/teacher", LAPTOP);
  await readNotes(teacher, "garden\nbridge\nwinter\nzzyzx\nFebruary - the second month\npoll - a vote");
  await acceptAnyDoubts(teacher);
  await link(teacher, "Choose a game").click();
  await see(teacher, "Uses 2 of 6 words · 4 words need a clue");
  await teacher.locator("label[data-game=crossword]").click();
  await see(teacher, "Left out, because they have no clue: garden, bridge, winter, zzyzx");
  await button(teacher, "Use the built-in definitions of 3 words").click();
  await see(teacher, "small grid afterwards: poll");
  await expectAccessible(teacher);
  await link(teacher, "Edit the clues").click();
  await field(teacher, "Word 1").waitFor();
  const withClues = (await rows(teacher)).map((row) => row.split(": ")).filter(([, clue]) => clue);
  const right = Object.fromEntries(withClues.map(([word, clue]) => [clue, word.toLowerCase()]));
  await link(teacher, "Choose a game").click();
  await link(teacher, "Hand it out").click();
  await see(teacher, "Crossword, with 5 words");
  const address = await field(teacher, "Link").inputValue();
  const file = pathToFileURL((await save(teacher, "Save the file")).path).href;

  const zoe = await site.visit(address, LAPTOP);
  await begin(zoe, "Zoë");
  await see(zoe, "The test: 4 of 5 words");
  expect(await zoe.locator("body").innerText()).not.toMatch(/poll/i);
  await fill(zoe, { "the second month": "febuarry" });
  await expectAccessible(zoe);
  await button(zoe, "Hand in").click();
  await see(zoe, "A grid goes into your code when you finish it or give up.");
  const halfFilled = await letters(zoe);

  await teacher.goBack();
  await link(teacher, "Words").click();
  await field(teacher, "Clue 5").fill("the month after January");
  await link(teacher, "Choose a game").click();
  await link(teacher, "Hand it out").click();
  await zoe.goto(await field(teacher, "Link").inputValue());
  await begin(zoe, "Zoë");
  await see(zoe, "the month after January");
  expect(await letters(zoe)).toBe(halfFilled);
  await fill(zoe, { ...right, "the month after January": "febuarry" });
  await giveUp(zoe);
  await see(zoe, "You have played 4 of 5 words.");
  await expectAccessible(zoe);
  const early = await handIn(zoe);

  const atHome = await site.visit(file, { ...LAPTOP, offline: true });
  await atHome.getByText("Played this list on another computer?").click();
  await field(atHome, "Paste your last result code").fill(early);
  await button(atHome, "Go on from my code").click();
  await see(atHome, "The test: 1 of 5 words");
  await fill(atHome, right);
  await see(atHome, /Your test: [1-4] of 5 words found with no help./);
  await button(atHome, /^Practise \d/).click();
  await see(atHome, /Practice of \d/);
  await fill(atHome, right);
  await atHome.locator(".outcome").waitFor();
  const late = await handIn(atHome);
  await button(atHome, "Someone else's turn").click();
  await begin(atHome, "Sam");
  await fill(atHome, right);
  await button(atHome, "Go on with the test").click();
  await see(atHome, "The test: 1 of 5 words");
  await fill(atHome, right);
  await see(atHome, "Your test: 5 of 5 words found with no help.");
  const sam = await handIn(atHome);

  await link(teacher, "See the results").click();
  await pasteCodes(teacher, early, late, sam);
  expect(await grid(teacher)).toEqual([expect.stringMatching(/^Zoë ✗✓/), "Sam ✓ ✓ ✓ ✓ ✓ 5"]);
  await see(teacher, "febuarry");
  expect((await save(teacher, "Save as CSV")).text).toContain("February");

  write("codes.txt", [early, late, sam].join("\n"));
  run("import codes.txt");
  const [{ players }] = runJson("report");
  expect(players.map(({ player, first }) => [player, first.february, first.poll])).toEqual([
    ["Zoë", "missed", "right"],
    ["Sam", "right", "right"],
  ]);
}, 300_000);

test("a word search has the teacher's rules, plays from its file on a phone, and leaves nothing due", async () => {
  const teacher = await site.visit("#/teacher", PHONE);
  await readNotes(teacher, "otter\nheron\nbadger\nMonday\npneumonoultramicroscopicsilicosis");
  await link(teacher, "Choose a game").click();
  await teacher.locator("label[data-game=search]").click();
  await teacher.getByText("Easy", { exact: true }).click();
  await see(teacher, "needs 2 to 26 letters");
  await expectAccessible(teacher);
  await link(teacher, "Hand it out").click();
  await see(teacher, "Only across and down");
  const address = await field(teacher, "Link").inputValue();
  const file = pathToFileURL((await save(teacher, "Save the file")).path).href;

  const [byFile, byLink] = [await site.visit(file, { ...PHONE, offline: true }), await site.visit(address)];
  const fetched = byLink.waitForResponse(/excluded\.json/);
  for (const pupil of [byFile, byLink]) {
    await begin(pupil, "Ann");
    await pupil.getByRole("grid").waitFor();
  }
  await fetched;
  expect(await letters(byFile)).toBe(await letters(byLink));
  await findWords(byFile, ["monday"]);
  await expectAccessible(byFile);
  await giveUp(byFile);
  await see(byFile, "Your test: 3 of 4 words found with no help.");
  await button(byFile, "Play a new grid").click();
  await see(byFile, "Practice of 4 words");
  await findWords(byFile);
  await see(byFile, "Your test: 3 of 4 words found with no help.");
  expect(await byFile.locator("body").innerText()).not.toMatch(/practise|comes back|master/i);

  await link(teacher, "See the results").click();
  await pasteCodes(teacher, await handIn(byFile));
  expect(await grid(teacher)).toEqual(["Ann ✗✓ ✓✓ ✓✓ ✓✓ 3"]);
  await see(teacher, "Monday");
}, 300_000);

test("a pupil who hands in a half-filled grid is asked first, and then gets a code with its right words", async () => {
  write("week.txt", "otter: swims\nheron: wades\nstoat: hunts");
  run("page crossword --words week.txt --out week.html");
  const page = await site.visit(pathToFileURL(join(options().cwd, "week.html")).href, { ...LAPTOP, offline: true });
  await begin(page, "Ann");
  await fill(page, { swims: "otter" });
  await button(page, "Hand in").click();
  await see(page, "Hand in your grid as it is?");
  await expectAccessible(page);
  await button(page, "Back to the grid").click();
  await fill(page, { wades: "heron" });
  await button(page, "Hand in").click();
  await button(page, "Hand it in as it is").click();
  write("codes.txt", await field(page, "Your result code").inputValue());
  run("import codes.txt");
  expect(runJson("report")[0].players[0].first).toEqual({ otter: "right", heron: "right", stoat: "missed" });
});

test("a Spell file, which lacks the grid games, leaves a crossword on the same computer as it was", async () => {
  write("week.txt", "otter: swims\nheron: wades\nstoat: hunts");
  const [crossword, spelling] = ["crossword", "spell"].map((game) => {
    run(`page ${game} --words week.txt --out ${game}.html`);
    return pathToFileURL(join(options().cwd, `${game}.html`)).href;
  });
  const page = await site.visit(crossword, { ...LAPTOP, offline: true });
  await begin(page, "Ann");
  await fill(page, { swims: "otter" });
  await giveUp(page);
  const code = await handIn(page);
  await page.goto(spelling);
  await begin(page, "Ann");
  await spell(page, { swims: ["otter"], wades: ["heron"], hunts: ["stoat"] });
  await handIn(page);
  await see(page, "You have played 1 of 3 words.");
  expect(await page.locator("body").innerText()).not.toMatch(/newer|damaged/);
  await page.goto(crossword);
  await begin(page, "Ann");
  expect(await handIn(page)).toBe(code);
});

test("a learning platform keeps a half-filled crossword, and gets a result for each word", async () => {
  write("week.txt", "otter: swims\nheron: wades\nstoat: hunts");
  run("page crossword --words week.txt --scorm --out week.zip");
  const platform = await hostPackage(readFileSync(join(options().cwd, "week.zip")));
  const launch = "launch?id=1&name=Lee, Ann";
  const page = await site.visit(launch, { ...LAPTOP, baseURL: platform.address, before: blockStorage });
  async function frame() {
    const found = await (await page.locator("iframe").elementHandle()).contentFrame();
    await found.getByRole("grid").waitFor();
    return Object.assign(found, { keyboard: page.keyboard }) as unknown as Page;
  }

  let game = await frame();
  await fill(game, { swims: "otter" });
  const halfFilled = await letters(game);
  await button(game, "Finish").click();
  await see(game, "Your work is saved.");
  await page.goto(launch);
  game = await frame();
  expect(await letters(game)).toBe(halfFilled);
  await fill(game, { wades: "heron" });
  await giveUp(game);
  await expect
    .poll(() => platform.kept.get("1").core)
    .toMatchObject({ lesson_status: "completed", score: { raw: "66.67" } });
  const results = Object.values<Record<string, string>>(platform.kept.get("1").interactions);
  expect(results.map(({ id, result }) => `${id} ${result}`).sort()).toEqual([
    "1_otter correct",
    "2_heron correct",
    "3_stoat wrong",
  ]);
  expect(await page.evaluate("refused")).toEqual([]);
});
