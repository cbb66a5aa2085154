// Sheets on paper: from the command's file, and from the browser's Print.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { englishPack } from "@wordgames/core/en";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { useWordgames } from "../support/wordgames.ts";
import { button, expectAccessible, openSite, PHONE, see } from "./support/browser.ts";
import { field, link, readNotes, save } from "./support/classroom.ts";

const site = openSite();
const { run, write, options } = useWordgames();

const WORDS = englishPack.answers("easy").filter((_, at) => at % 23 === 0);
const listOf = (count: number, clue: string) =>
  WORDS.slice(0, count)
    .map((word) => `${word}: ${clue}`)
    .join("\n");
const LONG_CLUE =
  "A clue that a keen teacher copied from a dictionary, with Examples and WARNINGS, so that it runs on. ";

/** Each list, and whether it must fit a single page. */
const LISTS = [
  ["5 words", listOf(5, "A short clue"), true],
  ["15 long clues", listOf(15, LONG_CLUE), true],
  ["30 words", listOf(30, "A clue of quite an ordinary length"), true],
  ["30 very long clues", listOf(30, LONG_CLUE.repeat(4)), false],
  ["wide letters", listOf(12, `${"W".repeat(90)} ${"мышь 学校 θάλασσα ".repeat(8)}`), false],
  [
    "long words",
    `anticonstitutionnellement: long\narc-en-ciel: haut\npomme de terre: rond\nélève: petit\n${"wom".repeat(21)}: faux`,
    true,
  ],
  ["Greek", "θάλασσα: Το αλμυρό νερό\nήλιος: Λάμπει\nσχολείο: Εκεί μαθαίνουν\nάνθρωπος: Ένας από εμάς", true],
] as const;
const COMMANDS = [
  "crossword",
  "crossword --bank",
  "search",
  "search --clues",
  "unscramble --clues",
  "unscramble --bank",
  "spell",
];

async function expectPages(page: Page, count: number) {
  for (const format of ["A4", "Letter"]) {
    const pdf = (await page.pdf({ format })).toString("latin1");
    expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(count);
  }
}

/** Runs in the page: whatever sticks out of its box, or is too small to read or to write in. */
function faultsOnPaper() {
  const MILLIMETRE = 96 / 25.4;
  const faults = [];
  for (const box of document.querySelectorAll(".page, .title, .title p, .instruction, .body, .rows, li, .text")) {
    const isOver = box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2;
    if (isOver) faults.push(`overflows: ${box.className} ${box.textContent.slice(0, 40)}`);
  }
  for (const grid of document.querySelectorAll(".page:not(.key) svg")) {
    const square = (20 * grid.getScreenCTM().a) / MILLIMETRE;
    if (square < 5.95) faults.push(`squares of ${square} mm`);
  }
  for (const line of document.querySelectorAll("li:has(.line)")) {
    if (line.getBoundingClientRect().height < 6.3 * MILLIMETRE) faults.push("a low line");
  }
  return faults;
}

test.each(LISTS)(
  "with %s, each sheet is one page of A4 and of Letter, and nothing is cut",
  async (_, list, isOnePage) => {
    write("list.txt", list);
    const page = await site.visit("about:blank");
    await page.emulateMedia({ media: "print" });
    const title = "Year 5 spellings for the second half of the autumn term, for Wednesday's group";
    for (const [at, command] of COMMANDS.entries()) {
      const uiLang = ["de", "fr", "pt", "es", "de", "fr", "en"][at];
      const flags = `sheet ${command} --words list.txt --seed 1 --copies 2 --ui-lang ${uiLang} --out s.html`;
      expect(run([...flags.split(" "), "--name", title]).status).toBe(0);
      await page.setContent(readFileSync(join(options().cwd, "s.html"), "utf8"));
      expect(await page.evaluate(faultsOnPaper), command).toEqual([]);
      if (isOnePage) expect(await page.locator(".key").count(), command).toBe(2);
      await expectPages(page, await page.locator(".page").count());
    }
  },
);

test("on a computer with no font like Arial, a full page still holds its text", async () => {
  write("list.txt", listOf(30, "A clue of a quite ordinary length, number 10"));
  run("sheet unscramble --words list.txt --clues --seed 1 --out s.html");
  const page = await site.visit("about:blank");
  await page.setContent(readFileSync(join(options().cwd, "s.html"), "utf8"));
  await page.addStyleTag({ content: 'body main { font-family: "DejaVu Sans" }' });
  expect(await page.evaluate(faultsOnPaper)).toEqual([]);
});

test("a teacher prints one list, changes her choices, and prints another", async () => {
  const page = await site.visit("#/teacher", { ...PHONE, colorScheme: "dark" });
  await readNotes(page, "otter - floats\nheron - waits\nstoat - hunts\nbeaver - builds\nfuzzy - soft");
  await link(page, "Print sheets").click();
  await see(page, "2 pages for pupils, then 1 page of answers.");
  await expectPages(page, 3);
  await page.getByText("Crossword", { exact: true }).click();
  await see(page, "Left out, with no place in the grid: fuzzy.");
  await page.getByText("Word scramble", { exact: true }).click();
  expect((await save(page, "Save a page to print")).text).toContain("<title>Word scramble</title>");
  await page.getByText("Word search", { exact: true }).click();
  await page.getByLabel("Different sheets").selectOption("3");
  await see(page, "3 pages for pupils, then 3 pages of answers.");
  await expectAccessible(page);
  await expectPages(page, 6);
  await page.emulateMedia({ media: "print" });
  expect(await page.evaluate("getComputedStyle(document.documentElement).colorScheme")).toBe("light");
  await page.emulateMedia({ media: null });

  // With no name, the shelf calls a list by its first words, which must not head a pupil's sheet.
  const { text } = await save(page, "Save a page to print");
  expect(text).toContain("<title>Word search</title>");
  await page.reload();
  expect((await save(page, "Save a page to print")).text).toBe(text);
  await button(page, "Shuffle again").click();
  const shuffled = (await save(page, "Save a page to print")).text;
  expect(shuffled).not.toBe(text);
  const newTab = await page.context().newPage();
  await newTab.goto(page.url());
  expect((await save(newTab, "Save a page to print")).text).toBe(shuffled);
  await newTab.close();

  await page.goto("#/teacher/notes");
  await readNotes(page, "badger\nrabbit\ngarden");
  expect(await page.locator(".printed").count()).toBe(0);
  await page.goto("#/teacher");
  await page.locator(".shelf li", { hasText: "badger" }).getByRole("button").click();
  await page.getByRole("dialog").getByRole("link", { name: "Print sheets" }).click();
  await page.getByText("Crossword", { exact: true }).click();
  await field(page, "Title").fill("Week 2");
  await page.evaluate("window.print = () => { window.wasPrinted = true }; undefined");
  await button(page, "Print").click();
  expect(await page.evaluate("window.wasPrinted")).toBe(true);
  await expectPages(page, 2);
  const second = (await save(page, "Save a page to print")).text;
  expect(second).toMatch(/<title>Week 2<.*Across.*badger/s);
  expect(second).not.toMatch(/otter|Word bank/);
});
