import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { WordGenerator } from "@wordgames/core";
import { englishWords } from "@wordgames/core/en";
import { type Browser, chromium, type Page } from "playwright-core";
import { afterAll, beforeAll, expect, test } from "vitest";
import { fromRoot } from "../support/wordgames.ts";
import { playSeededGames } from "./seeded-games.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const server = createServer(({ url }, response) => {
  const { pathname } = new URL(url, "http://localhost");
  readFile(fromRoot(pathname.slice(1))).then(
    (body) => response.writeHead(200, { "content-type": TYPES[extname(pathname)] ?? "text/plain" }).end(body),
    () => response.writeHead(404).end(),
  );
});
let browser: Browser | undefined;
let page: Page;

function findChromium() {
  const onPath = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const found = process.env.WORDGAMES_CHROMIUM ?? onPath.find(existsSync);
  if (found === undefined) throw new Error("Install chromium, or set WORDGAMES_CHROMIUM to a browser's path.");
  return found;
}

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening");
  browser = await chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
  page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/examples/web/index.html?seed=a`);
});

afterAll(async () => {
  await browser?.close();
  server.close();
});

test("the web page plays Hangman", async () => {
  const secret = new WordGenerator(
    englishWords("easy").map(({ word }) => word),
    { seed: "a" },
  ).getWord();
  expect(await page.textContent("#word")).toBe("-".repeat(secret.length));
  for (const name of new Set(secret)) await page.getByRole("button", { name, exact: true }).click();
  expect(await page.textContent("#status")).toMatch(/^You won\. It means: \w/);
  await page.click("#again");
  expect(await page.textContent("#status")).toBe("Wrong guesses left: 7");
});

test("Chromium plays the same seeded games as Node", async () => {
  const inBrowser = await page.evaluate(
    'import("/checks/release/seeded-games.js").then((games) => games.playSeededGames())',
  );
  expect(inBrowser).toEqual(playSeededGames());
});
