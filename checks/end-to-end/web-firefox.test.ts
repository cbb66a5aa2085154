// Playwright drives only its own build of Firefox, and Puppeteer the one that people have.
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../apps/web/scripts/chromium.mjs";
import { serve } from "../../apps/web/scripts/serve.mjs";
import { puzzle } from "./support/browser.ts";

test("Firefox plays a game of Tiles, across a reload", async () => {
  const { server, address } = await serve(0);
  onTestFinished(() => server.close());
  const executablePath = findBrowser("WORDGAMES_FIREFOX", "firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath, timeout: 90_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const typeWord = async (word: string) => {
    await page.waitForSelector("main input");
    await page.keyboard.type(`${word}\n`);
  };

  await page.goto(address + puzzle("tiles", { secret: "crane" }));
  await typeWord("react");
  await page.reload();
  await typeWord("crane");
  await page.waitForSelector(".outcome");
  expect(await page.$eval(".outcome h2", (heading) => heading.textContent)).toContain("You won in 2 tries!");
  expect(await page.$eval(".grid .row", (row) => row.ariaLabel)).toBe(
    "Try 1, react: r wrong place, e wrong place, a right, c wrong place, t not in word.",
  );
});
