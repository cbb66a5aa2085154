// The site on a school's devices: small screens, fingers, page translation, and stand-ins for old browsers.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unpackJson } from "@wordgames/application/packed-json";
import { packAssignment } from "@wordgames/core/classroom";
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { SITE } from "../../apps/web/scripts/serve.mjs";
import { button, finishedGames, giveUp, guess, link, openSite, PHONE, puzzle, see } from "./support/browser.ts";
import { begin, field, grid, handIn, pasteCodes, spell } from "./support/classroom.ts";

const site = openSite();
const listOf = (game: string, word: string, clue?: string) =>
  `#/list/${packAssignment({ game, words: [{ word, clue }] })}`;

/** Each part of a game that is off the screen, or that a tile covers. */
function misplaced(page: Page) {
  return page.evaluate(() => {
    const boxes = (selector) =>
      Array.from(document.querySelectorAll(selector), (each) => [
        each.className || each.tagName,
        each.getBoundingClientRect(),
      ]);
    const others = boxes("h1, .facts, .status p:not(.unseen), .chip, .button, .key, .bank, .figure, .question, .field");
    const tiles = boxes(".tile");
    const meet = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const isOff = ({ left, top, right, bottom }) =>
      left < 0 || top < 0 || right > innerWidth || bottom > innerHeight + 1;
    return [
      ...[...tiles, ...others].filter(([, box]) => isOff(box)).map(([name]) => `${name} is off the screen`),
      ...others.filter(([, box]) => tiles.some(([, tile]) => meet(tile, box))).map(([name]) => `${name} is covered`),
    ];
  });
}

describe.each([
  [320, 480],
  [360, 640],
  [800, 480],
  [1024, 768],
])("at %i by %i", (width, height) => {
  const viewport = { width, height };
  const ENTRIES = [
    "the cat in the hat",
    "abcdefgh".repeat(8),
    "a b c d ".repeat(8).trim(),
    "the quick brown fox jumps over the lazy dog and runs far away ok",
  ];

  test.each(["hangman", "guess", "unscramble", "spell"])("%s fits any entry, with its clue", async (game) => {
    const page = await site.visit("", { viewport });
    for (const word of ENTRIES) {
      await page.goto(listOf(game, word, "A clue that is long enough to need a second line"));
      await begin(page, "Ann");
      await guess(page, { spell: word.slice(1), unscramble: "" }[game] ?? "a");
      if (game !== "spell") await button(page, "clue").click();
      await see(page, "A clue that");
      await expect.poll(() => misplaced(page), { message: word, timeout: 3000 }).toEqual([]);
    }
  });

  test.each([4, 5, 6])("fair Learndle of %i letters keeps its keyboard", async (length) => {
    const page = await site.visit(`#/play/learndle?fair=true&length=${length}`, { viewport });
    await field(page, "Your name (1 to 8 small letters, a to z)").fill("ann");
    await page.keyboard.press("Enter");
    await page.locator(".bank button").last().click();
    await expect
      .poll(async () => ((await page.locator(".outcome").count()) ? [] : misplaced(page)), { timeout: 3000 })
      .toEqual([]);
  });
});

describe("a double tap", () => {
  async function doubleTap(page: Page, control: ReturnType<typeof button>, next: string) {
    const box = await control.boundingBox();
    const tap = () => page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);
    // The clock that the page sees is that of the finger, so a slow machine must not part the two taps.
    await page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { value: 0, configurable: true }));
    await tap();
    await page.locator(next).waitFor();
    const isOverKey = await page.evaluate(
      ({ x, y, width, height }) => !!document.elementFromPoint(x + width / 2, y + height / 2).closest(".key"),
      box,
    );
    await tap();
    return isOverKey;
  }

  test("on Play or on Play again spends no guess", async () => {
    const page = await site.visit("#/setup/hangman", PHONE);
    const overKeys = [await doubleTap(page, link(page, /^Play$/), ".keyboard")];
    await giveUp(page);
    overKeys.push(await doubleTap(page, button(page, "play again"), ".keyboard"));
    await giveUp(page);
    expect(overKeys).toEqual([true, true]);
    expect((await finishedGames(page)).map(({ game }) => game.moves)).toEqual([[], []]);
  });

  test("on a key types its letter twice", async () => {
    const page = await site.visit("#/play/tiles", PHONE);
    await doubleTap(page, button(page, "l"), ".keyboard");
    expect(await page.locator(".current").textContent()).toBe("LL");
  });
});

test.each([
  [480, 320],
  [568, 320],
])("on a small phone on its side, at %i by %i, the keyboard stays", async (width, height) => {
  const page = await site.visit("", { viewport: { width, height } });
  for (const game of ["hangman", "tiles"]) {
    await page.goto(
      listOf(game, game === "tiles" ? "plant" : "photosynthesis", "What is green, and lives on light? ".repeat(4)),
    );
    await begin(page, "Ann");
    await button(page, "clue").click();
    await expect.poll(() => misplaced(page), { message: game, timeout: 3000 }).toEqual([]);
  }
});

describe("typing", () => {
  const typed = (page: Page) => page.locator(".current, .phrase").allTextContents();

  test.each([
    ["hangman", "Solve"],
    ["hangman", "give up"],
    ["tiles", "give up"],
    ["unscramble", "give up"],
  ])("in %s goes on after the dialog of %s", async (game, name) => {
    const page = await site.visit(listOf(game, "plant"));
    await begin(page, "Ann");
    await guess(page, "l");
    await button(page, name).click();
    if (name === "Solve") await page.keyboard.type("grant\n");
    else await button(page, "Keep playing").click();
    await page.keyboard.type("at");
    await expect.poll(() => typed(page), { timeout: 3000 }).toEqual(["LAT"]);
  });

  test("in Spell goes on after Play on", async () => {
    const page = await site.visit(listOf("spell", "plant", "It is green"));
    await begin(page, "Ann");
    await guess(page, "p");
    await button(page, "give up").click();
    await button(page, "Keep playing").click();
    await page.keyboard.type("lant\n");
    await see(page, "Get my result code");
  });

  test.each(["tiles", "unscramble"])(
    "in %s stops at the end, replaces what is selected, and takes a paste",
    async (game) => {
      const page = await site.visit(listOf(game, "plant"), { permissions: ["clipboard-read", "clipboard-write"] });
      await begin(page, "Ann");
      await guess(page, ..."planted");
      await expect.poll(() => page.locator("main input").inputValue()).toBe("plant");
      await page.keyboard.press("Control+a");
      await page.keyboard.type("pal");
      expect(await typed(page)).toEqual(["PAL"]);
      await page.evaluate(() => navigator.clipboard.writeText("nt"));
      await page.locator("h1").click();
      await page.keyboard.press("Control+v");
      await expect.poll(() => typed(page), { timeout: 3000 }).toEqual(["PALNT"]);
    },
  );
});

test("a press outside a dialog closes it, and Enter then sends the word", async () => {
  const page = await site.visit(puzzle("tiles", { secret: "crane" }));
  await guess(page, ..."crane");
  for (const close of [() => page.mouse.click(2, 2), () => page.keyboard.press("Escape")]) {
    await button(page, /^How to play/).click();
    expect(await page.getByRole("dialog").getAttribute("closedby")).toBeNull();
    await close();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }
  await page.keyboard.press("Enter");
  await see(page, "You won in 1 try!");
});

test.each(["hangman", "tiles", "unscramble", "spell"])(
  "a browser neither translates nor corrects the letters of %s",
  async (game) => {
    const page = await site.visit(listOf(game, "élève", "a pupil"));
    await begin(page, "Ann");
    await guess(page, game === "hangman" ? "e" : "levee");
    expect(await page.locator("main input").getAttribute("autocorrect")).toBe("off");
    const translated = () =>
      page.locator(".tile, .key, .secret, .status, #question").evaluateAll((all) => all.map((each) => each.translate));
    expect(new Set(await translated())).toEqual(new Set([false]));
    await giveUp(page);
    await see(page, "You gave up.");
    expect(new Set(await translated())).toEqual(new Set([false]));
  },
);

test("the icons for a home screen are pictures of the sizes that are named", async () => {
  const page = await site.visit();
  const { icons } = JSON.parse(readFileSync(join(SITE, "manifest.json"), "utf8"));
  const apple = await page.locator("link[rel=apple-touch-icon]").getAttribute("href");
  for (const { src, sizes } of [...icons, { src: apple, sizes: "180x180" }]) {
    const png = readFileSync(join(SITE, src));
    expect(`${png.toString("latin1", 1, 4)} ${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(`PNG ${sizes}`);
  }
});

describe("on a stand-in for Safari 15.4 and Chrome 100", () => {
  /** The build turns each pattern with a lookbehind into a call of RegExp, so this meets them all. */
  function lackNewerFeatures() {
    for (const name of ["toSorted", "toReversed", "toSpliced", "with"]) delete Array.prototype[name];
    for (const [owner, name] of [
      [Object, "groupBy"],
      [Map, "groupBy"],
      [Array, "fromAsync"],
      [Promise, "withResolvers"],
      [HTMLElement.prototype, "inert"],
      [window, "requestIdleCallback"],
    ])
      delete owner[name];
    const checked = (source) => {
      if (/\(\?<[=!]/.test(source[0]))
        throw new SyntaxError("Invalid regular expression: invalid group specifier name");
      return source;
    };
    window.RegExp = new Proxy(RegExp, {
      apply: (real, _, source) => real(...checked(source)),
      construct: (real, source) => new real(...checked(source)),
    });
  }

  test("a pupil plays a link and hands in, and the teacher reads the code", async () => {
    const page = await site.visit(listOf("spell", "col·lecció", "a set"), { before: lackNewerFeatures });
    await begin(page, "Ann");
    await spell(page, { "a set": ["col•lecció"] });
    const code = await handIn(page);
    await page.goto("#/report");
    await pasteCodes(page, code);
    expect(await grid(page)).toEqual(["Ann ✓ 1"]);
  });

  test("every game is played, and every screen opens", async () => {
    const page = await site.visit("#/players", { before: lackNewerFeatures });
    await page.getByLabel("New player").fill("ann");
    await page.keyboard.press("Enter");
    await see(page, "playing now");
    for (const game of ["hangman", "guess", "learndle", "tiles", "spell", "unscramble", "crossword", "search"]) {
      await page.goto(`#/play/${game}`);
      await page.locator(`main.play[data-game=${game}]`).waitFor();
      if (game === "crossword") await guess(page, "abc");
      else if (game !== "spell") await button(page, "hint").click();
      await giveUp(page);
      await see(page, "You gave up.");
    }
    const screens = {
      stats: "Days played",
      history: "Unscramble",
      coach: "Guess 1",
      archive: "do not add to your streak",
      more: "Class report",
      practise: "word 1 of",
      "setup/tiles": "Evil",
      "teacher/words": "Add a word",
      "": "0 of 5 done",
    };
    for (const [screen, text] of Object.entries(screens)) {
      await page.goto(`#/${screen}`);
      await see(page, text);
    }
  });

  test("the reader of notes, which needs lookbehind, says so", async () => {
    const page = await site.visit("#/teacher", { before: lackNewerFeatures });
    await field(page, "Paste your notes").fill("cat\ndog");
    await button(page, "Read the words").click();
    await see(page, "You need Safari 16.4 or later");
  });

  test("the built code has no lookbehind that they could not parse, and no style that they would drop", () => {
    const built = (ending: RegExp) =>
      readdirSync(join(SITE, "assets"))
        .filter((file) => ending.test(file))
        .map((file) => readFileSync(join(SITE, "assets", file), "utf8"));
    const page = readFileSync(join(SITE, "page", "template.txt"), "utf8");
    const program = unpackJson(/<script id="program"[^>]*>(.*?)</.exec(page)[1]).code;
    expect(
      [page, program, ...built(/^(index|screens)-.*js$/)].flatMap((code) => code.match(/\(\?<[=!].{20}/g) ?? []),
    ).toEqual([]);
    const TOO_NEW =
      /:has\(|oklch\(|color-mix\(|\dcq[whib]|@container|&|[{;](translate|scale|rotate):|(?<!--screen-height:|\(height:)100dvh/g;
    const [, styles] = /<style>(.*?)<\/style>/s.exec(readFileSync(join(SITE, "index.html"), "utf8"));
    expect([styles.includes(".keyboard"), styles.match(TOO_NEW)]).toEqual([true, null]);
    const ofGrids = built(/^(crossword|word-search|grid-stage)-.*css$/).join("");
    expect([ofGrids.includes(".clue-bar"), ofGrids.match(TOO_NEW)]).toEqual([true, null]);
  });
});

test("below those, the page says that the browser is too old, and otherwise that the script did not start", async () => {
  const page = await site.visit("#/puzzle");
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.reload();
  await see(page, "The games did not start.");
  expect(await page.getByText("This browser is too old").isVisible()).toBe(false);

  await page.unroute("**/assets/*.js");
  const older = readFileSync(join(SITE, "index.html"), "utf8").replace("plus-lighter", "unknown");
  await page.route("./", (route) => route.fulfill({ contentType: "text/html", body: older }));
  await page.reload({ waitUntil: "networkidle" });
  await see(page, "Safari 15.4, Chrome 100");
});
