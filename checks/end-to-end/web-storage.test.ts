// What the browser keeps: over a reload, between tabs, with no storage, with no network, and in a file.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { SITE, serve } from "../../apps/web/scripts/serve.mjs";
import { useWordgames } from "../support/wordgames.ts";
import { button, finishedGames, giveUp, guess, link, openSite, puzzle, see, spokenRows } from "./support/browser.ts";

const site = openSite();
const { options, runJson } = useWordgames();
const WARNING = "storage is blocked or full";

test("a game outlasts a reload and Back, and so does its result until the player comes for another", async () => {
  const page = await site.visit();
  await link(page, /^Tiles Six tries/).click();
  await guess(page, "jazzy");
  const rows = await spokenRows(page);
  expect(rows).toHaveLength(1);
  await page.reload();
  await expect.poll(() => spokenRows(page), { timeout: 30_000 }).toEqual(rows);
  await page.goBack();
  await link(page, "Go on with your game of Tiles").click();
  await giveUp(page);
  expect(await spokenRows(page)).toEqual(rows);
  await page.reload();
  await see(page, "You gave up.");
  await link(page, "All games").click();
  await link(page, /^Tiles Six tries/).click();
  await see(page, "Guess 5 letters");
  expect(await finishedGames(page)).toHaveLength(1);
});

test("two tabs play one game by turns, and it counts once", async () => {
  const first = await site.visit(puzzle("hangman", { secret: "cab" }));
  await guess(first, "c");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await guess(second, "z");
  await button(first, "z absent").waitFor();
  await guess(first, "a");
  await button(second, "a right").waitFor();
  await guess(second, "b");
  await see(first, "You won!");
  expect(await finishedGames(first)).toMatchObject([{ game: { moves: [..."czab"] } }]);
});

function blockStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied for this document.", "SecurityError");
    },
  });
}

function fillStorage() {
  for (let [size, count] = [2 ** 22, 0]; size >= 1; count++) {
    try {
      localStorage.setItem(`other ${count}`, "x".repeat(size));
    } catch {
      size /= 2;
    }
  }
}

test.each([
  ["blocked", blockStorage],
  ["full", fillStorage],
])("with storage %s, play goes on after one warning", async (_, before) => {
  const page = await site.visit(puzzle("tiles", { secret: "crane" }), { before });
  await see(page, WARNING);
  await button(page, "Close").click();
  await guess(page, "slate", "crane");
  await see(page, "You won in 2 attempts!");
  await link(page, "All games").click();
  await link(page, /^Statistics/).click();
  await see(page, "1 (100%)");
  expect(await page.getByText(WARNING).count()).toBe(0);
});

test("damaged data is passed over and kept", async () => {
  const page = await site.visit("#/daily/guess");
  await guess(page, "e");
  const keys = await page.evaluate(() => Object.keys(localStorage));
  await page.evaluate((all) => all.map((key) => localStorage.setItem(key, "{ cut")), [...keys, "wordgames:settings"]);
  await page.reload();
  await giveUp(page);
  await page.goto("#/settings");
  await see(page, "Left out, as damaged or of a newer version: 1 game.");
  expect(await finishedGames(page)).toHaveLength(1);
});

test("after one visit, a copy in any folder works with its server gone", async () => {
  const host = mkdtempSync(join(tmpdir(), "wordgames-"));
  onTestFinished(() => rmSync(host, { recursive: true }));
  cpSync(SITE, join(host, "school", "games"), { recursive: true });
  const { server, address } = await serve(0, host);
  const page = await site.visit("", { baseURL: `${address}school/games/`, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  server.closeAllConnections();
  await new Promise((resolve) => server.close(resolve));

  await page.goto("index.html#/play/hangman?lang=fr&theme=animals");
  await giveUp(page);
  await see(page, "You gave up.");
  await page.goto("./#/stats");
  await see(page, "0 (0%)");
});

test("an export goes into the terminal and into another browser, once", async () => {
  const page = await site.visit(puzzle("tiles", { secret: "crane" }));
  await guess(page, "slate", "crane");
  await page.goto("#/settings");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  const path = join(options().cwd, "games.json");
  await download.saveAs(path);
  expect(runJson("import games.json")).toMatchObject([{ added: 1, alreadyThere: 0 }]);

  const other = await site.visit("#/settings");
  await other.getByLabel("Import").setInputFiles(path);
  await see(other, "1 game added, 0 here already");
  await other.getByLabel("Import").setInputFiles(path);
  await see(other, "0 games added, 1 here already");
  await other.getByLabel("Import").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("[]") });
  await see(other, "That is not a file of exported games.");
  await other.goto("#/history");
  await link(other, "crane").click();
  await see(other, "That won the game.");
});
