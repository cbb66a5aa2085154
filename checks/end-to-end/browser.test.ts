import { expect, test } from "vitest";
import { bundle } from "../support/bundle.mjs";
import { playSeededGames } from "./seeded-games.js";
import { openSite } from "./support/browser.ts";

const site = openSite();

test("Chromium plays the same seeded games as Node", async () => {
  const script = await bundle('export * from "./end-to-end/seeded-games.js";', { format: "iife", globalName: "games" });
  const page = await site.visit("about:blank");
  expect(await page.evaluate(`${script}; games.playSeededGames()`)).toEqual(playSeededGames());
});
