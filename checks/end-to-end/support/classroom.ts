// What a teacher and her pupils do in a browser.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { button } from "./browser.ts";

export const MARKUP = "</script><img src=x onerror=alert(1)>";

export const link = (page: Page, name: string) =>
  page.getByRole("main").getByRole("link", { name, exact: true }).last();
export const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });

/** A path in a folder that lasts for this test. */
export function scratch(name: string) {
  const folder = mkdtempSync(join(tmpdir(), "wordgames-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, name);
}

/** Presses a button that saves a file. */
export async function save(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const path = scratch(download.suggestedFilename());
  await download.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

export async function readNotes(page: Page, notes: string) {
  await field(page, "Paste your notes").fill(notes);
  await button(page, "Read the words").click();
  await field(page, "Word 1").waitFor();
}

/** On the words step, for a test that is about something else: says that an untidy list is right, if it is doubted. */
export async function acceptAnyDoubts(page: Page) {
  for (const accept of await page.locator(".doubts.open > button").all()) await accept.click();
}

export const openFile = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name, mimeType: "application/octet-stream", buffer });

/** The editor's rows, each as "word: clue". */
export const rows = (page: Page) =>
  page
    .locator(".editor li")
    .evaluateAll((items) =>
      items.map((item) => Array.from(item.querySelectorAll("input"), ({ value }) => value).join(": ")),
    );

export async function begin(page: Page, name: string) {
  await field(page, "Your name").fill(name);
  await page.keyboard.press("Enter");
  await button(page, "Hand in").waitFor();
}

/** Spells one word, with the attempts that are given for its clue. */
export async function spell(page: Page, attempts: Record<string, string[]>) {
  const clue = await page.locator("#question").textContent();
  for (const [at, attempt] of attempts[clue].entries()) {
    await page.locator("main input").fill(attempt);
    await page.keyboard.press("Enter");
    await page.locator("main .grid .row").nth(at).waitFor();
  }
  await page.locator(".outcome h2:focus").waitFor();
}

/** Spells the word in play and the next ones, and stops at the last one's result. */
export async function spellWords(page: Page, count: number, attempts: Record<string, string[]>) {
  for (let at = 0; at < count; at++) {
    if (at > 0) await page.keyboard.press("Enter");
    await spell(page, attempts);
  }
}

export async function handIn(page: Page, by = "Hand in") {
  await button(page, by).click();
  return field(page, "Your result code").inputValue();
}

/** The report's rows, each as a name and its signs. */
export async function grid(page: Page) {
  await page.locator("tbody tr").first().waitFor();
  return page
    .locator("tbody tr")
    .evaluateAll((items) => items.map((row) => Array.from(row.children, (cell) => cell.textContent).join(" ")));
}

/** Adds result codes, and waits until they are kept. */
export async function pasteCodes(page: Page, ...codes: string[]) {
  const box = field(page, "Paste the result codes");
  await box.fill(codes.join("\n"));
  await button(page, "Add the codes").click();
  await expect.poll(() => box.inputValue()).toBe("");
}
