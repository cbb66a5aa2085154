// A file that the reader doubts: from the marked rows, through a correction, to a saved file that raises nothing.
import { expect, test } from "vitest";
import { button, expectAccessible, keptIn, openSite, PHONE, see } from "./support/browser.ts";
import { field, link, MARKUP, openFile, rows, save } from "./support/classroom.ts";

const site = openSite();

const WEEKS = `word,clue,week
February,the second month,1
grey/gray,${MARKUP},1
vole,,1
heron,waits by the river,2
February,a short month,2
Saturn,has rings,2`;

test("doubts are seen before anything is made, and a corrected list is saved and opens the same", async () => {
  const page = await site.visit("#/teacher", PHONE);
  await openFile(page, "Autumn.csv", Buffer.from(WEEKS));
  await button(page, "Keep them as one list").click();
  await see(page, "1 doubt about this list");
  await expectAccessible(page);

  await keptIn(page, "binder");
  const tab = await page.context().newPage();
  await tab.goto("#/teacher");
  await see(tab, "1 doubt about this list");
  await link(tab, "Hand out: Autumn").click();
  await see(tab, "Was this list read right?");
  expect(await field(tab, "Link").count()).toBe(0);
  await expectAccessible(tab);

  await page.bringToFront();
  await button(page, 'Go to "vole"').click();
  await page.keyboard.press("Tab");
  await page.keyboard.type("digs");
  await field(tab, "Link").waitFor();

  const { path, text } = await save(page, "Save as a CSV file");
  expect(text).toContain("vole,digs,week 1");
  expect(text).toContain("February,a short month,week 2");
  const other = await site.visit("#/teacher");
  await other.getByLabel("Open a file").setInputFiles(path);
  await button(other, "Keep them as one list").click();
  await expect.poll(() => rows(other)).toEqual(await rows(page));
  expect((await save(other, "Save as a CSV file")).text).toBe(text);
  await link(other, "Choose a game").click();
  await see(other, "Hand it out");
});

test("Save asks about open doubts, on the list and on the shelf, until she goes on", async () => {
  const page = await site.visit("#/teacher", PHONE);
  await openFile(page, "Autumn.csv", Buffer.from(WEEKS));
  await button(page, "Keep them as one list").click();
  await button(page, "Save as a CSV file").click();
  await see(page, "Was this list read right?");
  await expectAccessible(page);
  await link(page, "Correct it, or read it another way").click();
  await expect.poll(() => page.getByRole("dialog").count()).toBe(0);

  await link(page, "Your lists").click();
  await button(page, "More for Autumn").click();
  await button(page, "Save as a CSV file").click();
  expect((await save(page, "Go on with it as it is")).text).toContain("vole,,week 1");
  await expect.poll(() => page.locator(":focus").getAttribute("aria-label")).toBe("More for Autumn");
  await button(page, "More for Autumn").click();
  expect((await save(page, "Save as a CSV file")).text).toContain("vole,,week 1");
});
