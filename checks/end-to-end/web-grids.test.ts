// Crossword and Word Search, with real keys, a real pointer and real layout.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { button, expectAccessible, giveUp, openSite, PHONE, puzzle, see } from "./support/browser.ts";

const site = openSite();

const LAPTOP = { viewport: { width: 1280, height: 800 } };
const WORDS =
  `otter heron badger squirrel hedgehog rabbit weasel kingfisher sparrow beetle salmon dragonfly tortoise penguin
  dolphin giraffe leopard ostrich peacock lobster octopus hamster buffalo antelope flamingo gorilla panther raccoon walrus
  zebra`.split(/\s+/);
const CLUES = WORDS.map((_, at) => `Animal ${at}${", of which there is much to say".repeat(at % 5)}`);

const SMALL_CROSSWORD = puzzle("crossword", {
  secrets: ["otter", "lull", "owl", "eel"],
  places: "00a20a00d03d",
  clues: ["It swims", "A calm", "It hoots", "A long fish"],
});
const LARGE_CROSSWORD = puzzle("crossword", { secrets: WORDS, clues: CLUES });
const SMALL_SEARCH = puzzle("search", { secrets: ["hen", "otter", "owl"], letters: "otterxwyzqkklxxzhenz", width: 5 });

async function open(address: string, options: Parameters<typeof site.visit>[1]) {
  const page = await site.visit(address, options);
  await page.getByRole("grid").waitFor();
  return page;
}

const clue = (page: Page) => page.locator(".clue-bar b").textContent();
const letters = async (page: Page) => (await page.getByRole("row").allTextContents()).join("/");

async function centreOf(page: Page, selector: string) {
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

describe("a crossword", () => {
  test("has Tab between its clues, and lets the keyboard out at either end and by Escape", async () => {
    const page = await open(SMALL_CROSSWORD, LAPTOP);
    const focused = () => page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");
    for (const label of ["3 across", "1 down", "2 down"]) {
      await page.keyboard.press("Tab");
      expect(await clue(page)).toBe(label);
    }
    await page.keyboard.press("Tab");
    expect(await focused()).toBe("Previous clue");
    for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Shift+Tab");
    expect([await clue(page), await focused()]).toEqual(["1 across", "How to play Crossword"]);
    await page.keyboard.type("ot");
    await page.keyboard.press("Escape");
    await page.keyboard.press("Enter");
    await see(page, "Those letters are right.");
    await page.keyboard.press("Home");
    await page.keyboard.press("ArrowDown");
    expect(await clue(page)).toBe("1 down");
  });

  test("turns at a double tap, and keeps every letter in a second tab and after a reload", async () => {
    const page = await open(SMALL_CROSSWORD, PHONE);
    const { x, y } = await centreOf(page, '[data-number="2"]');
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    for (const key of "eel") await button(page, key).tap();
    expect(await letters(page)).toBe("E/E/L");
    const other = await page.context().newPage();
    await other.goto(page.url());
    await other.getByRole("grid").waitFor();
    await other.keyboard.type("ot");
    await expect.poll(() => letters(page)).toBe("OTE/E/L");
    await page.reload();
    await expect.poll(() => letters(page)).toBe("OTE/E/L");
  });

  test.each([
    ["upright", PHONE],
    ["on its side", { ...PHONE, viewport: { width: 640, height: 360 } }],
  ])("of 30 words pans to each word on a phone %s, and the page does not scroll", async (_, phone) => {
    const page = await open(LARGE_CROSSWORD, { ...phone, locale: "fr" });
    const cursorShows = () =>
      page.locator(".cursor").evaluate((cursor) => {
        const { left, top, right, bottom, width } = cursor.getBoundingClientRect();
        const corners = [
          document.elementFromPoint(left + 3, top + 3),
          document.elementFromPoint(right - 3, bottom - 3),
        ];
        return width >= 30 && corners.every((each) => each === cursor);
      });
    for (const _ of WORDS) {
      await page.keyboard.type("abcd\n");
      await expect.poll(cursorShows).toBe(true);
    }
    expect(await page.evaluate("document.documentElement.scrollHeight - innerHeight")).toBe(0);
  });
});

describe("a word search", () => {
  test("takes a finger's drag that strays from the line, without scrolling, and then two taps", async () => {
    // The screen is so low that the page could scroll.
    const page = await open(SMALL_SEARCH, { ...PHONE, viewport: { width: 360, height: 290 } });
    expect(await page.evaluate("document.documentElement.scrollHeight - innerHeight")).toBeGreaterThan(0);
    const screen = await page.context().newCDPSession(page);
    const [from, to] = [await centreOf(page, "#square-c3"), await centreOf(page, "#square-a1")];
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const part of [0.25, 0.5, 0.75, 1]) {
      const point = { x: from.x + (to.x - from.x) * part * 0.7, y: from.y + (to.y - from.y) * part };
      await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await expect.poll(() => page.locator(".chosen-letters").textContent()).toBe("LWO");
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await see(page, 'You found "owl".');
    expect(await page.evaluate("scrollY")).toBe(0);
    for (const name of ["a1", "e1"]) await page.locator(`#square-${name}`).tap();
    await see(page, 'You found "otter".');
  });

  test("takes a mouse's drag that ends outside the grid, and begins no other word with it", async () => {
    const page = await open(SMALL_SEARCH, LAPTOP);
    const [from, to] = [await centreOf(page, "#square-a1"), await centreOf(page, "#square-e1")];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x + 150, to.y, { steps: 8 });
    await page.mouse.up();
    await see(page, 'You found "otter".');
    expect(await page.locator(".rings rect").count()).toBe(1);
  });
});

test.each([
  ["light, on a phone", PHONE],
  ["dark, on a laptop", { ...LAPTOP, colorScheme: "dark" }],
  ["dark with high contrast, on a phone", { ...PHONE, colorScheme: "dark", contrast: "more" }],
] as const)("both boards and their results are accessible: %s", { timeout: 300_000 }, async (_, look) => {
  const page = await open(LARGE_CROSSWORD, look);
  await page.keyboard.type("rabbxt\n");
  await expectAccessible(page);
  for (const name of "isMobile" in look ? ["Clues", "Check"] : []) {
    await button(page, name).click();
    await page.getByRole("dialog").waitFor();
    await expectAccessible(page);
    await page.keyboard.press("Escape");
  }
  await giveUp(page);
  await see(page, "You gave up");
  await expectAccessible(page);

  await page.goto(puzzle("search", { secrets: WORDS, clues: CLUES, cluesOnly: true }));
  await button(page, "hint").click();
  await see(page, "A dotted circle");
  await expectAccessible(page);
  await giveUp(page);
  await see(page, "You gave up");
  await expectAccessible(page);
});

test("another game fetches neither board", async () => {
  const page = await site.visit(puzzle("tiles", { secret: "crane" }));
  await see(page, "Guess the 5-letter word");
  const fetched = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await fetched()).not.toMatch(/assets\/(crossword|word-search)/);
  await page.goto(SMALL_SEARCH);
  await page.getByRole("grid").waitFor();
  expect(await fetched()).toMatch(/assets\/word-search[^,]*\.css/);
});
