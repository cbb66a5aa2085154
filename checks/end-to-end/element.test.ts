import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { bundledGames } from "@wordgames/core";
import axe from "axe-core";
import { buildSync } from "esbuild";
import type { Locator, Page } from "playwright-core";
import { launch } from "puppeteer-core";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "../../apps/web/scripts/chromium.mjs";
import { serve } from "../../apps/web/scripts/serve.mjs";
import { fromRoot } from "../support/wordgames.ts";
import { blockStorage, button, giveUp, openSite, PHONE, see, spokenRows } from "./support/browser.ts";
import { copyInstalled, exampleWith, installIn, MANUAL, run, writePage } from "./support/element-site.ts";

const project = mkdtempSync(join(tmpdir(), "wordgames-element-"));
const site = openSite(project);
const DIST = "apps/web/dist";
const SCRIPT = '<script type="module" src="word-game.js"></script>';
const DAILY = exampleWith("otter heron stoat");
const WORDS = ["otter", "heron", "stoat"];
const CLUES = 'words="otter: floats\nheron: wades\nstoat: hunts"';
const HOSTILE = `<style>
  html { font-size: 40px !important; direction: rtl; --size: 9px; --outline: red; --page: red; --ink: red }
  body * { all: revert !important; font: italic 9px/4 serif !important; color: #333 !important; letter-spacing: 7px !important;
    text-transform: uppercase !important; white-space: pre !important; text-indent: 30px !important }
  body div, body button, .tile, .key, dialog { display: none !important }
</style>`;

beforeAll(() => {
  installIn(project);
  // One folder has the script alone, and the other all that the manual names.
  copyInstalled(project, `${DIST}/word-game.js`, "alone/word-game.js");
  for (const name of ["word-game.js", "word-game", "words", "NOTICES.txt"])
    copyInstalled(project, `${DIST}/${name}`, `whole/${name}`);
});
afterAll(() => rmSync(project, { recursive: true }));

/** Keeps the element's events in `heard`. */
function listen() {
  const heard = [];
  Object.assign(window, { heard });
  for (const name of ["start", "end", "error"])
    addEventListener(`wordgame-${name}`, ({ detail }: CustomEvent) => heard.push({ name, ...detail }));
}
const heard = (page: Page) => page.evaluate<Record<string, unknown>[]>("heard");

let pages = 0;
function visit(body: string, { folder = "alone", head = "", ...options } = {}) {
  const path = `${folder}/${++pages}.html`;
  writePage(join(project, path), body, head);
  return site.visit(path, { before: listen, ...options });
}

const fetched = (page: Page) =>
  page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));

async function typeIn(game: Locator, text: string) {
  await game.locator(".title").click();
  await game.page().keyboard.type(text);
}

/** Tries each word of the list that is not yet on the board, until the game ends. Gives the secret. */
async function winTiles(game: Locator) {
  await game.locator(".keyboard").waitFor();
  for (const word of WORDS) {
    const isOpen = (await game.locator(".outcome").count()) === 0;
    if (isOpen) await typeIn(game, `${word}\n`);
  }
  return game.locator(".outcome .secret").textContent();
}

async function expectNoAxeFault(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run()");
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test("the script is at most 120 kB gzipped, has its licences, and is not in the site's offline copy", () => {
  const script = readFileSync(join(project, "alone/word-game.js"), "utf8");
  expect(gzipSync(script).length).toBeLessThanOrEqual(120_000);
  // Without its licences it is ASCII, so that a page in any encoding can read it as a classic script.
  expect(script.slice(0, script.lastIndexOf("/*!")).match(/\P{ASCII}/u)).toBeNull();
  expect(script).toMatch(/## wordgames.*## preact .*## pure-rand .*## valibot .*Permission is hereby granted/s);
  expect(readFileSync(fromRoot(`${DIST}/service-worker.js`), "utf8")).not.toMatch(/word-game|element-/);
});

describe("two elements in a form, on a page with hostile styles", () => {
  const BODY = `<form action="sent"><label>Note <input name="note"></label>${DAILY}
    <word-game game="hangman" words="fig"></word-game></form>${exampleWith('id="news"')}`;

  test("each takes keys only while it has the focus, and leaves the page as it was", async () => {
    const page = await visit(BODY, { head: HOSTILE });
    const [tiles, hangman] = await page.locator("word-game").all();
    await hangman.locator(".keyboard").waitFor();
    const pageState = () => page.evaluate("[document.title, history.length, history.state, location.href]");
    const before = await pageState();
    expect(await page.evaluate("[document.activeElement.localName, scrollY]")).toEqual(["body", 0]);
    await page.evaluate("window.typed = ''; addEventListener('keydown', ({ key }) => (typed += key))");

    await page.keyboard.type("q");
    await page.getByLabel("Note").pressSequentially("fig");
    await typeIn(tiles, "crane\n");
    expect(await spokenRows(page)).toEqual([expect.stringContaining("crane")]);
    // A key on the screen brings the real keyboard along.
    await hangman.getByRole("button", { name: "f", exact: true }).click();
    await page.keyboard.type("ig");
    await see(page, "You won. The word was fig.");

    expect([await page.getByLabel("Note").inputValue(), await page.evaluate("typed")]).toEqual(["fig", "qfig"]);
    expect(await heard(page)).toEqual([
      { name: "start", game: "tiles", daily: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) },
      { name: "start", game: "hangman" },
      { name: "end", game: "hangman", status: "won", secret: "fig", guesses: 3, assisted: false },
    ]);
    expect([await pageState(), await fetched(page)]).toEqual([before, ["/alone/word-game.js"]]);
  });

  test("a result that comes after the player has left does not take the focus back", async () => {
    const page = await visit(BODY, { reducedMotion: "no-preference" });
    await typeIn(page.locator("word-game").last(), "fig");
    await page.getByLabel("Note").click();
    await page.locator(".outcome").waitFor();
    await page.keyboard.type("mine");
    expect(await page.getByLabel("Note").inputValue()).toBe("mine");
  });

  test("Tab alone leads into a game, and on to its result and the next game", async () => {
    const page = await visit(`${SCRIPT}<word-game game="hangman" words="fig"></word-game>`, {
      reducedMotion: "no-preference",
    });
    await page.locator(".keyboard").waitFor();
    await page.keyboard.press("Tab");
    await page.keyboard.type("fig");
    await page.locator(".outcome h2:focus").waitFor();
    await page.keyboard.press("Enter");
    await page.locator(".typing input:focus").waitFor({ state: "attached" });
  });

  test("a game looks the same as on a plain page, to the pixel", async () => {
    const tag = `${SCRIPT}<word-game game="crossword" seed="1" ${CLUES}></word-game>`;
    const place = "<style>#at { position: fixed !important; top: 0; left: 0; width: 360px !important }</style>";
    const pictures = [];
    for (const head of [place, HOSTILE + place.replace("top: 0; left: 0", "top: 0 !important; left: 0 !important")]) {
      const page = await visit(`<section id="at">${tag}</section>`, { head });
      await page.locator(".keyboard").waitFor();
      pictures.push(await page.locator(".frame").screenshot());
    }
    expect(pictures[1].equals(pictures[0])).toBe(true);
  });
});

test("every game plays 300 pixels wide from the one file, under a strict policy, and axe finds no fault", async () => {
  const tags = bundledGames.map(({ name }) => `<word-game game="${name}" ${CLUES}></word-game>`);
  const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; script-src 'self'; require-trusted-types-for 'script'">`;
  const page = await visit(SCRIPT + tags.join(""), { head, viewport: { width: 316, height: 700 }, hasTouch: true });
  await page.getByLabel(/^Your name/).fill("ann");
  await page.keyboard.press("Enter");
  await expect.poll(() => page.locator(".play").count()).toBe(tags.length);
  const overflows = () =>
    page.locator(".content").evaluateAll((all) => all.map((each) => each.scrollWidth - each.clientWidth));
  await expectNoAxeFault(page);
  expect(Math.max(...(await overflows()))).toBe(0);
  for (const game of await page.locator("word-game").all()) {
    await game.getByRole("button", { name: "give up" }).tap();
    await game.getByRole("dialog").getByRole("button", { name: "give up" }).click();
    await game.locator(".outcome").waitFor();
  }
  await expectNoAxeFault(page);
  expect([Math.max(...(await overflows())), await fetched(page)]).toEqual([0, ["/alone/word-game.js"]]);
  const ends = (await heard(page)).filter(({ name }) => name === "end");
  expect(ends.map(({ game, status }) => [game, status])).toEqual(bundledGames.map(({ name }) => [name, "quit"]));
});

test("the manual's colours and clues are shown, and a wide element has a crossword's clues beside it", async () => {
  const page = await visit(SCRIPT + exampleWith("The riverbank") + exampleWith("--word-game-accent"));
  await button(page, "Clues").waitFor();
  const colours = await page
    .locator(".frame")
    .evaluate((frame) => [getComputedStyle(frame).backgroundColor, getComputedStyle(frame.querySelector("h2")).color]);
  expect(colours).toEqual(["rgb(255, 255, 255)", "rgb(91, 42, 134)"]);
  await page.addStyleTag({ content: "main word-game { max-width: 900px; height: 500px }" });
  await button(page, /Ratty was one \(5,4\)/).waitFor();
  expect(await page.locator(".frame").boundingBox()).toMatchObject({ width: 900, height: 500 });
});

describe("saving", () => {
  test("a daily puzzle outlasts a reload, ends once, and gives way to the next day's as the streak grows", async () => {
    const page = await visit(DAILY);
    const game = page.locator("word-game");
    await page.clock.install({ time: new Date(2031, 2, 1, 12) });
    await page.reload();
    await typeIn(game, "crane\n");
    await page.reload();
    await expect.poll(() => spokenRows(page)).toEqual([expect.stringContaining("crane")]);
    const secrets = [await winTiles(game)];
    expect(await heard(page)).toMatchObject([{ name: "end", status: "won", secret: secrets[0], daily: "2031-03-01" }]);
    await page.reload();
    await see(page, "You won");
    expect([await heard(page), await button(page, /play/i).count()]).toEqual([[], 1]);

    // The tab stays open for one night, and is reloaded after the next.
    await page.clock.fastForward("24:00:00");
    secrets.push(await winTiles(game));
    await page.clock.setSystemTime(new Date(2031, 2, 3, 12));
    await page.reload();
    secrets.push(await winTiles(game));
    expect(secrets.toSorted()).toEqual(WORDS.toSorted());
    await see(page, /streak.*\b3\b/i);
  });

  test("a second tab follows the game, and only the tab that ends it says so", async () => {
    const page = await visit(`${SCRIPT}<word-game game="hangman" words="fig"></word-game>`);
    await typeIn(page.locator("word-game"), "f");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await typeIn(other.locator("word-game"), "ig");
    await see(page, "You won");
    expect([await heard(page), await heard(other)]).toMatchObject([[{ name: "start" }], [{ name: "end" }]]);
    await other.keyboard.press("Enter");
    await page.locator(".keyboard").waitFor();
    expect(await page.evaluate("Object.keys(localStorage).filter((key) => !key.startsWith('word-game:'))")).toEqual([]);
  });

  test("an element keeps each game through a change of words and a move, even with storage blocked", async () => {
    const page = await visit(
      `${SCRIPT}${SCRIPT.replace(".js", ".js?again")}<word-game game="guess" words="fig"></word-game>`,
      {
        before: blockStorage,
      },
    );
    await see(page, "cannot save games");
    const game = page.locator("word-game");
    const shown = () => page.locator(".phrase .tile").allTextContents();
    await typeIn(game, "f");
    await game.evaluate((element) => element.setAttribute("words", "plum"));
    await expect.poll(shown).toEqual(["", "", "", ""]);
    await game.evaluate((element) => document.body.append(Object.assign(element, { words: ["fig"] })));
    await expect.poll(shown).toEqual(["F", "", ""]);
    await game.evaluate((element) => element.focus());
    await page.keyboard.type("ig");
    await see(page, "completed");
    expect(await game.evaluate((element) => element.remove() ?? element.shadowRoot.childElementCount)).toBe(0);
  });

  test("without commands there is no help in any kind of game, also after a reload", async () => {
    const tags = ["tiles", "crossword"].map((name) => `<word-game game="${name}" no-commands ${CLUES}></word-game>`);
    const page = await visit(SCRIPT + tags.join(""), { viewport: PHONE.viewport });
    await typeIn(page.locator("word-game").first(), "crane\n");
    await page.reload();
    await expect.poll(() => page.locator(".keyboard").count()).toBe(2);
    expect(await page.locator(".actions button").allTextContents()).toEqual(["Clues"]);
  });
});

describe("the files beside the script", () => {
  const TAGS = `<word-game game="hangman" lang="es" words="año"></word-game>
    <word-game game="tiles" daily></word-game><word-game game="spell" lang="fr" ui-lang="de" theme="food"></word-game>`;

  test("give other languages and the bundled words to a page in another folder", async () => {
    const page = await visit(`<script type="module" src="../whole/word-game.js"></script>${TAGS}`, { folder: "blog" });
    const [spanish, english, french] = await page.locator("word-game").all();
    await spanish.getByRole("button", { name: "ñ", exact: true }).click();
    await spanish.getByRole("heading", { name: "Ahorcado" }).waitFor();
    await typeIn(english, "zzzzz\n");
    await see(page, '"zzzzz" is not in the dictionary.');
    await english.evaluate((element) => element.setAttribute("theme", "nope"));
    await see(page, /theme="nope" is not valid.*farm/);
    await french.locator("[lang=de] .question [lang=fr]").first().waitFor();
    expect((await fetched(page)).filter((path) => !path.startsWith("/whole/"))).toEqual([]);
  });

  test("are named if they are missing, as is a wrong attribute or word", async () => {
    const wrong =
      '<word-game game="tiles" max-guesses="<b>"></word-game><word-game game="guess" words="r2d2"></word-game>';
    const page = await visit(SCRIPT + TAGS + wrong);
    const causes = [
      "word-game/es.js did",
      "word-game/words.js did",
      "word-game/de.js did",
      'max-guesses="<b>"',
      "r2d2",
    ];
    const messages = causes.map((cause) => expect.stringContaining(cause));
    await expect.poll(() => page.getByRole("alert").allTextContents()).toEqual(messages);
    await expect
      .poll(async () => (await heard(page)).map(({ message }) => message))
      .toEqual(expect.arrayContaining(messages));
  });
});

test("a page that is opened as a file plays with the manual's other script tag", async () => {
  const [script] = MANUAL.match(/<script defer.*?<\/script>/);
  writePage(join(project, "alone/file.html"), DAILY.replace(SCRIPT, script));
  const page = await site.visit(pathToFileURL(join(project, "alone/file.html")).href);
  expect(WORDS).toContain(await winTiles(page.locator("word-game")));
});

test("Firefox plays the first example, and saves it", async () => {
  writePage(join(project, "alone/firefox.html"), DAILY);
  const { server, address } = await serve(0, project);
  onTestFinished(() => server.close());
  const executablePath = findBrowser("WORDGAMES_FIREFOX", "firefox-esr", "firefox");
  const browser = await launch({ browser: "firefox", executablePath, timeout: 90_000 });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${address}alone/firefox.html`);
  // Puppeteer's own waiting does not notice a change inside a shadow root.
  const shown = (selector: string) =>
    expect.poll(() =>
      page.$eval("word-game", (game, one) => game.shadowRoot.querySelector(one)?.textContent, selector),
    );
  await shown(".title").toContain("Tiles");
  await page.click("word-game");
  await page.keyboard.type(WORDS.map((word) => `${word}\n`).join(""));
  await shown(".outcome h2:focus").toContain("You won");
  await page.reload();
  await shown(".outcome").toContain("You won");
});

describe("a game of one's own", () => {
  test("plays from a plain description that was set before the script loaded, and is saved", async () => {
    const page = await visit(exampleWith('id="jotto"') + SCRIPT);
    await typeIn(page.locator("word-game"), "think\n");
    await page.reload();
    await button(page, "How to play Jotto").click();
    await button(page, "Close").click();
    await page.keyboard.type("crane\nmoist\n");
    await expect.poll(() => heard(page)).toContainEqual(expect.objectContaining({ game: "jotto", status: "won" }));
    expect((await heard(page)).find(({ name }) => name === "end").guesses).toBeGreaterThan(1);
  });

  test("that fails in the middle of play says so, and sends an event", async () => {
    const game = '{ name: "bad", title: "Bad", feedback() { throw new Error("No luck") } }';
    const page = await visit(`${SCRIPT}<word-game words="crane moist"></word-game><script>
      addEventListener("error", (event) => event.preventDefault());
      document.querySelector("word-game").game = ${game}</script>`);
    await typeIn(page.locator("word-game"), "slate\n");
    await see(page, "No luck");
    await expect.poll(() => heard(page)).toEqual([{ name: "error", message: "No luck" }]);
  });

  test("that imports the library plays by an import map", async () => {
    copyInstalled(project, "packages/core/dist", "alone/core");
    cpSync(fromRoot("examples/four-boards/game.js"), join(project, "alone/game.js"));
    const page = await visit(exampleWith("importmap"));
    await typeIn(page.locator("word-game"), "otter\nheron\nstoat\nshrew\n");
    await see(page, "You won");
    expect(await heard(page)).toMatchObject([{ name: "start" }, { game: "four-boards", status: "won", guesses: 4 }]);
  });
});

test("the word ladder deals a daily puzzle from the bundled words", async () => {
  copyInstalled(project, "packages/core/dist", "whole/core");
  cpSync(fromRoot("examples/word-ladder/game.js"), join(project, "whole/game.js"));
  const page = await visit(exampleWith("importmap").replace(/words=".*"/, "daily"), { folder: "whole" });
  await page.locator(".keyboard").waitFor();
  await giveUp(page);
  await expect
    .poll(() => heard(page))
    .toContainEqual(expect.objectContaining({ name: "end", game: "word-ladder", daily: expect.any(String) }));
});

describe("the types", () => {
  const compile = (...files: string[]) =>
    run(project, fromRoot("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--jsx", "react-jsx", ...files);

  test("let the React example compile, render on a server and play", async () => {
    writeFileSync(join(project, "puzzle.tsx"), exampleWith("useState"));
    writeFileSync(
      join(project, "main.tsx"),
      `import { StrictMode } from "react";
      import { createRoot } from "react-dom/client";
      import { Puzzle } from "./puzzle.js";
      // @ts-expect-error
      export const wrong = <word-game max-guesses="many" />;
      createRoot(document.querySelector("#root")!).render(<StrictMode><Puzzle /></StrictMode>);`,
    );
    compile("main.tsx");
    const onServer = `import { createElement } from "react"; import { renderToString } from "react-dom/server";
      import { Puzzle } from "./puzzle.js"; console.log(renderToString(createElement(Puzzle)));`;
    expect(run(project, "node", "--input-type=module", "-e", onServer)).toContain('<word-game game="hangman"');

    buildSync({ absWorkingDir: project, entryPoints: ["main.js"], outdir: "react", bundle: true, format: "esm" });
    const page = await visit('<div id="root"></div><script type="module" src="main.js"></script>', { folder: "react" });
    await typeIn(page.locator("word-game"), "eorthn");
    await see(page, /The word was (otter|heron)\./);
    // The new array of words in the next render is the same game.
    await see(page, "You won");
    expect(await heard(page)).toMatchObject([{ name: "start" }, { name: "end", status: "won" }]);
  });

  test("need no React", () => {
    rmSync(join(project, "node_modules/@types"), { recursive: true });
    writeFileSync(
      join(project, "plain.ts"),
      `import "wordgames/word-game";
      import { defineGame } from "wordgames/core";
      const element = document.createElement("word-game");
      element.game = defineGame({ name: "mine", title: "Mine", feedback: "in-place" });
      element.addEventListener("wordgame-end", ({ detail }) => detail.secret.toUpperCase());
      // @ts-expect-error
      element.maxGuesses = "many";`,
    );
    expect(compile("--noEmit", "plain.ts")).toBe("");
  });
});
