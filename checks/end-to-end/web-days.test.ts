// One player in a real browser, over midnight and with a friend.
import { dailyPuzzleFrom } from "@wordgames/core";
import { dailyPuzzle } from "@wordgames/core/daily";
import { expect, test } from "vitest";
import { button, expectAccessible, giveUp, guess, link, openSite, PHONE, see, spokenRows } from "./support/browser.ts";
import { field, readNotes } from "./support/classroom.ts";

const site = openSite();
const wordOf = (day: string) => dailyPuzzle("tiles", day).setup.secret;

async function visitAt(moment: string, address: string, options = {}) {
  const page = await site.visit("about:blank", options);
  await page.clock.install({ time: new Date(moment) });
  await page.goto(address);
  return page;
}

test("a name that is given to Learndle keeps the day's earlier puzzles", async () => {
  const page = await visitAt("2026-03-01T12:00", "#/daily/tiles");
  await guess(page, wordOf("2026-03-01"));
  await see(page, "Next: Crossword");
  await page.goto("#/daily/learndle");
  await page.getByLabel("Your name").fill("ann");
  await page.keyboard.press("Enter");
  await button(page, "Yes").click();
  await page.goto("#/");
  await see(page, "ann: 1 of 5 done, 1-day streak");
});

test("a half-played puzzle stays through midnight and a reload, and counts for the streak", async () => {
  const page = await visitAt("2026-03-01T23:50", "#/daily/tiles");
  await guess(page, "crane");
  await expect.poll(() => spokenRows(page)).toHaveLength(1);
  await page.clock.fastForward("15:00");
  await page.reload();
  await see(page, "Daily Tiles, 1 Mar 2026");
  await guess(page, wordOf("2026-03-01"));
  await see(page, "Daily streak: 1 day");
  await page.clock.fastForward("24:00:00");
  await see(page, "You won in 2 tries!");
});

test("a puzzle that was only opened gives way to the new day's", async () => {
  const page = await visitAt("2026-03-01T22:00", "#/daily/tiles");
  await see(page, "Guess the 5-letter word");
  await page.clock.fastForward("10:00:00");
  await see(page, "Daily Tiles, 2 Mar 2026");
});

test("the archive plays a missed day, outside the streak", async () => {
  const page = await visitAt("2026-03-05T12:00", "#/archive/2026-03-02");
  await link(page, "Tiles Not played yet").click();
  await guess(page, wordOf("2026-03-02"));
  await see(page, "Next: Crossword, 2 Mar");
  await page.goBack();
  await link(page, "Tiles Won").waitFor();
  await page.goto("#/");
  await see(page, /^0 of 5 done$/);
});

test("a shared daily puzzle is the friend's own, and ends on both results", async () => {
  const page = await visitAt("2026-03-01T12:00", "#/daily/tiles", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await guess(page, wordOf("2026-03-01"));
  await button(page, "share").click();
  await see(page, /copied/i);
  const [address] = (await page.evaluate(() => navigator.clipboard.readText())).match(/#\/puzzle\S+/);

  const friend = await visitAt("2026-03-01T13:00", address, PHONE);
  await guess(friend, "crane", wordOf("2026-03-01"));
  await see(friend, "Daily streak: 1 day");
  expect(await friend.locator(".sides p").allTextContents()).toEqual(["2/6", "1/6"]);
  await expectAccessible(friend);
});

test("a theme has a daily puzzle, which is played once and leaves the day's own to play", async () => {
  const page = await visitAt("2026-03-01T12:00", "#/setup/hangman");
  await page.getByText("Kitchen", { exact: true }).click();
  await page.getByText("Daily", { exact: true }).click();
  await link(page, "Play").click();
  await see(page, "Daily Hangman (Kitchen), 1 Mar 2026");
  await giveUp(page);
  await see(page, "Daily streak: 1 day");
  await page.reload();
  await see(page, "You have played this puzzle already. Here is how it went.");
  await page.goto("#/");
  await see(page, /^0 of 5 done$/);
  await link(page, "Hangman (Kitchen) Gave up").waitFor();
  await page.clock.fastForward("24:00:00");
  await link(page, "Hangman (Kitchen) Not played yet").click();
  await see(page, "Daily Hangman (Kitchen), 2 Mar 2026");
});

test("a teacher's daily link gives two pupils the library's word, and another the next day", async () => {
  const words = ["otter", "heron", "stoat"];
  const wordOn = (day: string) => dailyPuzzleFrom({ game: "tiles", words }, day).setup.secret;
  const teacher = await site.visit("#/teacher");
  await readNotes(teacher, words.join("\n"));
  await link(teacher, "Choose a game").click();
  await teacher.getByText("Tiles", { exact: true }).click();
  await link(teacher, "Hand it out").click();
  const address = await field(teacher, "A puzzle a day").inputValue();

  for (const options of [{}, PHONE]) {
    const page = await visitAt("2026-03-01T23:50", address, options);
    await guess(page, "crane");
    await expect.poll(() => spokenRows(page)).toHaveLength(1);
    await page.clock.fastForward("15:00");
    await page.reload();
    await see(page, /^Daily Tiles \(#\w{4}\), 1 Mar 2026$/);
    await guess(page, wordOn("2026-03-01"));
    await see(page, "Daily streak: 1 day");
    await link(page, /^Next: Daily Tiles .*2 Mar 2026$/).click();
    await see(page, "Guess the 5-letter word");
    await guess(page, wordOn("2026-03-02"));
    await see(page, "Daily streak: 2 days");
  }
});
