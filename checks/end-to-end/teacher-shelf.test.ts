// A teacher's second week and later: her shelf, what she gets back from it, and her classroom's own network.
import { once } from "node:events";
import { readResultCodes, unpackAssignment } from "@wordgames/core/classroom";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../../apps/web/scripts/chromium.mjs";
import { serve } from "../../apps/web/scripts/serve.mjs";
import { button, expectAccessible, keptIn, openSite, PHONE, see } from "./support/browser.ts";
import { begin, field, handIn, link, MARKUP, openFile, readNotes, rows, save, spell } from "./support/classroom.ts";

const site = openSite();

const titles = (page: Page) => page.locator(".shelf li b").allTextContents();
const assignmentIn = (address: string) => unpackAssignment(address.split("#/list/")[1]).assignment;

async function handOut(page: Page) {
  await page.getByRole("navigation").getByRole("link", { name: "Hand out" }).click();
  return field(page, "Link").inputValue();
}

async function choose(page: Page, title: string | RegExp, action: string) {
  await page.locator(".shelf li", { hasText: title }).getByRole("button").click();
  await button(page, action).click();
}

test("next week's notes leave last week's list alone, in two tabs, and unread notes are never passed over", async () => {
  const page = await site.visit("#/teacher");
  await readNotes(page, "otter - floats\nheron - waits");
  const first = await handOut(page);
  const tab = await page.context().newPage();
  await tab.goto("#/teacher");
  await link(tab, "New list").click();
  await field(tab, "Paste your notes").fill("vole - digs");
  expect(await link(tab, "Hand out").count()).toBe(0);
  await see(page, "notes that have not been read yet");
  await tab.goto("#/teacher/share");
  await link(tab, "Go to the notes").click();
  await button(tab, "Read the words").click();
  await field(tab, "Clue 1").fill("digs holes");
  await page.getByText("notes that have not been read yet").waitFor({ state: "detached" });

  await page.goBack();
  await field(page, "Clue 1").fill("swims");
  await Promise.all([keptIn(page, "binder"), keptIn(tab, "binder")]);
  await Promise.all([page.reload(), tab.reload()]);
  await expect.poll(() => rows(page)).toEqual(["otter: swims", "heron: waits"]);
  await expect.poll(() => rows(tab)).toEqual(["vole: digs holes"]);
  const { handOut: id } = assignmentIn(await handOut(page));
  expect(id).toBe(assignmentIn(first).handOut);
  expect(await link(page, "See the results").getAttribute("href")).toBe(`#/report?list=${id}`);

  const sameLink = await field(page, "Link").inputValue();
  await button(page, "Set it as a new test").click();
  await expect.poll(async () => assignmentIn(await field(page, "Link").inputValue()).handOut).not.toBe(id);
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect.poll(() => field(page, "Link").inputValue()).toBe(sameLink);
});

test("a list with no name gives pupils no answer, and comes back from its link, its file and its package", async () => {
  const page = await site.visit("#/teacher");
  await readNotes(page, "otter - floats\ngrey/gray - dull");
  await link(page, "Choose a game").click();
  await page.getByLabel("Strict").check();
  const address = await handOut(page);
  await page.locator(".which-list", { hasText: "otter, grey/gray" }).waitFor();
  const files = [await save(page, "Save the file"), await save(page, "Save the package")];
  expect(files.map(({ path }) => path.split("/").at(-1))).toEqual(["Spell.html", "Spell.zip"]);
  expect([assignmentIn(address).listName, await link(page, "Save it").getAttribute("download")]).toEqual([
    undefined,
    "Spell.png",
  ]);

  await link(page, "Notes").click();
  await readNotes(page, `${address}.`);
  await see(page, "You already have this list.");
  for (const { path } of files) {
    const other = await site.visit("#/teacher");
    await other.getByLabel("Open a file").setInputFiles(path);
    await expect.poll(() => rows(other)).toEqual(["otter: floats", "grey/gray: dull"]);
    expect(await handOut(other)).toBe(address);
  }
  await link(page, "Notes").click();
  await field(page, "Paste your notes").fill(address.slice(0, -9));
  await button(page, "Read the words").click();
  await page
    .getByRole("alert")
    .filter({ hasText: unpackAssignment("1-cut").message })
    .waitFor();
});

test("a year's file is a list a week, to find, rename, copy, save, delete and restore", async () => {
  const page = await site.visit("#/teacher", PHONE);
  const weeks = Array.from({ length: 40 }, (_, at) => `Week ${at + 1}`);
  const year = weeks.map((week, at) => `${week}\notter - clue ${at + 1}\n${at === 6 ? "heron" : "vole"} - waits`);
  await openFile(page, "Year 4.txt", Buffer.from(year.join("\n\n")));
  await button(page, "Keep them as one list").waitFor();
  await expectAccessible(page);
  await button(page, "Make 40 lists, one for each group").click();
  await expect.poll(() => titles(page)).toEqual(weeks);
  await expectAccessible(page);

  await field(page, "Find a list by its name or a word").fill("heron");
  await choose(page, "Week 7", "Rename");
  await field(page, "Name of the list").fill(MARKUP);
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await choose(page, MARKUP, "Make a copy");
  await field(page, "Word 1").fill("stoat");
  await page.goBack();
  await expect.poll(() => titles(page)).toEqual([`${MARKUP} (copy)`, MARKUP]);
  await page.locator(".shelf li button").last().click();
  await expectAccessible(page);
  const file = await save(page, "Save as a CSV file");
  expect(file.text).toContain("word,clue,group\notter,clue 7,Week 7\nheron,waits,Week 7\n");

  await choose(page, "(copy)", "Delete");
  await expect.poll(() => titles(page)).toEqual([MARKUP]);
  await see(page, "was deleted");
  await expectAccessible(page);
  await button(page, "Undo").click();
  await expect.poll(() => titles(page)).toHaveLength(2);

  await page.goto("#/settings");
  const backup = await save(page, "Export");
  const fresh = await site.visit("#/settings");
  for (const said of ["Word lists added: 41.", "There is nothing new in that file."]) {
    await fresh.getByLabel("Import").setInputFiles(backup.path);
    await see(fresh, said);
  }
  await fresh.goto("#/teacher");
  await expect.poll(() => titles(fresh)).toEqual([`${MARKUP} (copy)`, ...weeks.with(6, MARKUP)]);
});

test("each deletion can be undone, even after she has looked at another list", async () => {
  const page = await site.visit();
  for (const word of ["otter", "heron", "vole"]) {
    await page.goto("#/teacher/notes");
    // A click so soon in the same place would be taken for half of a double click.
    await page.keyboard.press("Shift");
    await readNotes(page, word);
  }
  await page.goto("#/teacher");
  for (const word of ["otter", "heron"]) await choose(page, word, "Delete");
  await page.locator(".shelf li b").click();
  await field(page, "Word 1").waitFor();
  await page.goBack();
  for (const count of [2, 3]) {
    await button(page, "Undo").press("Enter");
    await expect.poll(() => titles(page)).toHaveLength(count);
  }
});

test("with --host her links lead to that address, and when it is served without, they stop", async () => {
  const { server: both, address: own, networkAddress: network } = await serve(0, undefined, "127.0.0.2");
  onTestFinished(() => void both.close());
  expect(network).toBe(own.replace("127.0.0.1", "127.0.0.2"));

  const page = await site.visit("#/teacher", { baseURL: own, serviceWorkers: "allow" });
  await readNotes(page, "otter - floats");
  const address = await handOut(page);
  expect(address.split("#")[0]).toBe(network);
  await see(page, "lead to this computer, at 127.0.0.2");
  await begin(await site.visit(address, { baseURL: network }), "Ann");

  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.reload();
  expect(await field(page, "Link").inputValue()).toBe(address);
  both.close().closeAllConnections();
  await once(both, "close");
  const { server } = await serve(Number(new URL(own).port));
  onTestFinished(() => void server.close());
  await page.reload();
  expect(await field(page, "Link").inputValue()).toBe(address.replace(network, own));
});

test("a pupil plays and hands in over plain http, which is no secure context", async () => {
  const teacher = await site.visit("#/teacher");
  await readNotes(teacher, "otter - floats");
  const address = (await handOut(teacher)).replace("127.0.0.1", "classroom.test");
  const browser = await launchChromium(["--host-resolver-rules=MAP classroom.test 127.0.0.1", "--no-proxy-server"]);
  onTestFinished(() => browser.close());
  const pupil = await browser.newPage({ locale: "en-GB", reducedMotion: "reduce" });
  const errors: Error[] = [];
  pupil.on("pageerror", (error) => errors.push(error));
  await pupil.goto(address);
  expect(await pupil.evaluate("isSecureContext")).toBe(false);
  await begin(pupil, "Ann");
  await spell(pupil, { floats: ["otter"] });
  await pupil.reload();
  const code = await handIn(pupil);
  await button(pupil, /^Copy/).click();
  await pupil.locator(".copyable [role=status]:not(:empty)").waitFor();
  expect(
    await field(pupil, "Your result code").evaluate((box) => box.value.slice(box.selectionStart, box.selectionEnd)),
  ).toBe(code);
  expect(readResultCodes(code).results[0].records).toMatchObject([{ player: "Ann", result: { status: "won" } }]);
  expect(errors).toEqual([]);
});
