// The site on a school's network and server: cuts, files that are hidden, no network at all, and a new build.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { SITE, serve } from "../../apps/web/scripts/serve.mjs";
import { giveUp, guess, link, openSite, puzzle, see } from "./support/browser.ts";

const site = openSite();

/** A copy of the site in a folder of a server of its own, and a visitor whose browser may keep it offline. */
async function publish(change?: (folder: string) => void) {
  const host = mkdtempSync(join(tmpdir(), "wordgames-"));
  const folder = join(host, "school", "games");
  cpSync(SITE, folder, { recursive: true });
  change?.(folder);
  const { server, address } = await serve(0, host);
  const stop = () => server.close().closeAllConnections();
  onTestFinished(() => {
    stop();
    rmSync(host, { recursive: true });
  });
  const page = await site.visit("#/settings", { baseURL: `${address}school/games/`, serviceWorkers: "allow" });
  return { folder, page, stop };
}

async function expectOffline(page: Page) {
  await see(page, "You can play on this device without the internet.");
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** The page is not told that the network has gone or come back, as with Wi-Fi that leads nowhere. */
async function cut(page: Page, ms: number) {
  await page.route("**", (route) => route.abort("internetdisconnected"));
  return { mended: page.waitForTimeout(ms).then(() => page.unroute("**")) };
}

test("a game that is won while the network is cut on a first visit shows its result", async () => {
  const page = await site.visit(puzzle("tiles", { secret: "crane" }));
  await guess(page, "slate");
  const { mended } = await cut(page, 2000);
  await guess(page, "crane");
  await see(page, "You won in 2 tries!");
  await mended;
});

test.each([
  [/^Tiles Find the word in six tries/, 2000, "Guess the 5-letter word"],
  [/^Tiles Find the word in six tries/, 6000, "Guess the 5-letter word"],
  [/^Statistics/, 2000, "Finish a game"],
])("%s opens by itself after a cut of %i ms", async (name, ms, text) => {
  const page = await site.visit();
  await see(page, "0 of 5 done");
  const { mended } = await cut(page, ms);
  await link(page, name).click();
  await mended;
  await see(page, text);
});

test("a file that the server lacks is reported, and the page does not reload for ever", async () => {
  const page = await site.visit();
  let loads = 0;
  page.on("load", () => loads++);
  await page.route("**/statistics-*.js", (route) => route.fulfill({ status: 404 }));
  await link(page, /^Statistics/).click();
  await page.waitForTimeout(3000);
  await see(page, "This part did not load.");
  expect(loads).toBe(1);
});

test("after one visit, a copy in any folder works with its server gone, though that hid some files", async () => {
  const { page, stop } = await publish((folder) => {
    for (const file of ["NOTICES.md", "NOTICES.txt", "icon.svg", "manifest.json"]) rmSync(join(folder, file));
  });
  await expectOffline(page);
  stop();
  await page.goto("index.html?from=mail#/play/hangman?lang=fr&theme=animals");
  await giveUp(page);
  await see(page, "You gave up.");
  await page.goto("./#/stats");
  await see(page, "0 (0%)");
  for (const address of ["daily/crossword", "play/search"]) {
    await page.goto(`./#/${address}`);
    await page.locator(`main[data-game=${address.split("/")[1]}] .squares`).waitFor();
  }
});

test("Settings says so if a file that is needed cannot be kept, and it is tried again", async () => {
  const { folder, page } = await publish((folder) => rmSync(join(folder, "page", "de.txt")));
  await see(page, "a file could not be copied to this device");
  cpSync(join(SITE, "page"), join(folder, "page"), { recursive: true });
  await expectOffline(page);
});

test.each([
  ["one reload", (page: Page) => page.reload()],
  ["a link from a newer version", (page: Page) => page.keyboard.press("Tab").then(() => page.goto("#/list/9-abc"))],
])("%s brings a newer build, which deletes release 1.0's copy", async (_, act) => {
  const { folder, page } = await publish();
  await expectOffline(page);
  await page.evaluate(async () => caches.open(`wordgames ${(await navigator.serviceWorker.ready).scope} abc`));
  // The newer build is this one, with another script under another name.
  const script = readdirSync(join(folder, "assets")).find((file) => /^index-.*\.js$/.test(file));
  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  writeFileSync(join(folder, "assets", "newer.js"), `import "./${script}"; window.isNewer = true;`);
  edit("index.html", (text) => text.replace(script, "newer.js"));
  edit("service-worker.js", (text) => text.replace(/("index\.html",revision:")/, "$1newer"));

  await act(page);
  await page.waitForFunction(() => window.isNewer);
  await expect.poll(() => page.evaluate(() => caches.keys())).not.toContainEqual(expect.stringMatching(/^wordgames /));
});
