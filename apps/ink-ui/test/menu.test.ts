import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { dailyPuzzle, localDay } from "@wordgames/core/daily";
import { loadEveryLanguage, prepareGame } from "@wordgames/node";
import { describe, expect, test } from "vitest";
import { KEYS, menu, pasted, play } from "./window.tsx";

const inHome = (name) => join(process.env.WORDGAMES_HOME, name);

describe.each([
  { columns: 80, rows: 24 },
  { columns: 40, rows: 12 },
  { columns: 40, rows: 12, ascii: true },
  { columns: 80, rows: 24, ascii: true },
])("the menu in %j", (display) => {
  test("chooses a mode, and keeps keys typed while the game opens", async () => {
    const { choose, type } = menu({}, display);
    expect(await type(`2${KEYS.right}`, "Evil")).toMatch(/[‹<] Evil [›>]/);
    expect(await type("\rq", "Evil Hangman")).toMatch(/Evil Hangman[\s\S]*Letters tried +Q/);
    await type(KEYS.escape, "Your game is saved");
    expect(await choose("Continue", "Evil Hangman")).toMatch(/Evil Hangman[\s\S]*Letters tried +Q/);
  });

  test("a theme takes the level away", async () => {
    const { type } = menu({}, display);
    expect(await type("2")).toContain("Level");
    expect(await type(`${KEYS.down}${KEYS.right}`)).not.toContain("Level");
  });

  test("plays today's puzzle, and shows it in a named player's statistics", { tags: "slow" }, async () => {
    const { choose, more, type, screen } = menu({}, display);
    const screens = [
      await screen(),
      await more("Players"),
      await type("\r"),
      await type("Zoe\r"),
      await choose("Today"),
      await type("\r", "Daily"),
    ];
    expect(screens.at(-1)).toMatch(/Daily Hangman.*Zoe/);
    screens.push(await type("/quit\r"), await type("s"), await type("r"), await type("?"), await type("n"));
    expect(screens.at(-1)).toMatch(/1 of 5 done/);
    await type(KEYS.escape);
    screens.push(await choose("Statistics"));
    expect(screens.at(-1)).toMatch(/Zoe[\s\S]*Played +1[\s\S]*Daily streak +1 day/);
    screens.push(await type(`${KEYS.right}${KEYS.end}`));
    // In a small window, the first weeks of the month are above the end.
    screens.push(await type(KEYS.up.repeat(3)));
    expect(screens.slice(-2).join()).toContain(`[${String(new Date().getDate()).padStart(2)}]`);
    expect(/^[ -~\n]*$/.test(screens.join(""))).toBe(display.ascii === true);
  });
});

test("a game that cannot open is explained in the menu", async () => {
  const { type } = menu({ words: inHome("missing.txt") });
  const failure = await prepareGame({ game: "hangman", words: inHome("missing.txt") }).catch((error) => error);
  expect(await type("2\r", "! ")).toContain(`! ${failure.message.slice(0, 10)}`);
});

test("today's puzzles follow the name that Learndle was given", async () => {
  const { choose, type } = menu();
  await choose("Today");
  await type("3", "Your name");
  expect(await type("ann\r/quit\rn")).toMatch(/Learndle +Gave up/);
});

test("a daily puzzle ends with the streak, the spread of wins and what is next", async () => {
  const { choose, type, parting } = menu();
  await choose("Today");
  await choose("Tiles, hard", "Tries left");
  const { secret } = dailyPuzzle("tiles", localDay(new Date())).setup;
  expect(await type(`${secret}\r`)).toMatch(
    /1 +│■+ 1 ‹ today[\s\S]*Daily streak: 1 day[\s\S]*next puzzle[\s\S]*Still to play/,
  );
  expect(parting()).toContain("Daily streak: 1 day");
});

test("the menu comes back to the entry that was chosen", async () => {
  const { type } = menu();
  await type("5", "Mode");
  expect(await type(KEYS.escape)).toMatch(/► +5 Tiles/);
});

test.each([
  ["en", "s Statistics", "m More"],
  ["fr", "s Statistiques", "p Plus"],
])("in %s, the entries after the games have letters", async (uiLang, ...entries) => {
  await loadEveryLanguage();
  const { type } = menu({ uiLang });
  for (const entry of entries) {
    await type("", entry);
    await type(entry[0], RegExp(`^ ${entry.slice(2)}`));
    await type(KEYS.escape, RegExp(`► +${entry}`));
  }
});

describe("a word file", () => {
  test.each([
    ["typed and completed", () => `${inHome("my")}\t`],
    ["dropped in quotes", () => pasted(`'${inHome("my list.txt")}' `)],
    ["dropped with a backslash", () => pasted(inHome("my\\ list.txt"))],
  ])("%s is what the games then deal from", async (_, keys) => {
    writeFileSync(inHome("my list.txt"), "pear");
    const { more, type } = menu();
    await more("Word file");
    await type(keys());
    await type("\r", "the 1 word in my list.txt");
    await type("2\rpear", "You won");
  });

  test("that is missing is refused, and the path can be mended", async () => {
    writeFileSync(inHome("list.txt"), "pear");
    const { more, type } = menu();
    await more("Word file");
    await type(`${pasted(inHome("list.txtx"))}\r`, "! ");
    await type("\x7f\r", "Using list.txt");
    await more("Word file");
    expect(await type("\r", "built-in words")).not.toContain("list.txt");
  });
});

test("a friend's whole message can be pasted for its puzzle code", async () => {
  const friend = play({ game: "hangman", words: ["pear"], secret: "zebra" });
  await friend.type("/quit\rs");
  const { more, type } = menu();
  await more("Puzzle code");
  await type("nonsense\r", "no puzzle code");
  await type(`${pasted(friend.parting().join("\n"))}\r`, "Wrong guesses left");
  await type("zebra", "You won");
});

test("a setting shows at once, and is saved", async () => {
  const { more, type } = menu();
  await more("Settings", "Picture");
  expect(await type(`${KEYS.up.repeat(2)}${KEYS.right}`)).toMatch(/^[ -~\n]*$/);
  await type(KEYS.down + KEYS.right, "next time");
  expect(JSON.parse(readFileSync(inHome("settings.json"), "utf8"))).toEqual({ ascii: true, "screen-reader": true });
});
