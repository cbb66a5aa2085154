// Each game in real Chromium, by touch and by keyboard.
import { dailyPuzzle } from "@wordgames/core/daily";
import { describe, expect, test } from "vitest";
import {
  button,
  finishedGames,
  giveUp,
  guess,
  link,
  nameSides,
  openSite,
  PHONE,
  puzzle,
  see,
  spokenRows,
} from "./support/browser.ts";

const site = openSite();
const key = (page, name: string) =>
  page.getByRole("toolbar").getByRole("button", { name: new RegExp(`^${name}( |$)`) });

describe("Tiles", () => {
  test("is played by touch, reviewed, and shared as a link that deals a friend the same word", async () => {
    const page = await site.visit(puzzle("tiles", { secret: "crane" }), {
      ...PHONE,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    for (const name of [..."reacx", "Erase", "t", "Enter", ..."crane", "Enter"]) await key(page, name).tap();
    await see(page, "You won in 2 tries!");
    await see(page, "a tall machine");
    expect((await spokenRows(page))[0]).toBe(
      "Try 1, react: r wrong place, e wrong place, a right, c wrong place, t not in word.",
    );
    await button(page, "review").tap();
    await see(page, "That won the game.");
    await button(page, "Close").tap();
    await button(page, "share").tap();
    await see(page, "Copied.");
    const shared = await page.evaluate(() => navigator.clipboard.readText());
    expect(shared).toMatch(/^Tiles: 2\/6\n🟨🟨🟩🟨⬛\n🟩🟩🟩🟩🟩\nPlay the same game:\nhttp:\S+$/);

    const friend = await site.visit(shared.split("\n").at(-1));
    await guess(friend, "crane");
    await see(friend, "You won in 1 try!");
  });

  test("is reached, played and played again by keyboard alone, with its animations", async () => {
    const page = await site.visit("", { reducedMotion: "no-preference" });
    await see(page, "0 of 5 done");
    const focused = () => page.evaluate(() => document.activeElement.getAttribute("href"));
    for (let tabs = 0; tabs < 30 && (await focused()) !== "#/play/tiles"; tabs++) await page.keyboard.press("Tab");
    await page.keyboard.press("Enter");
    await guess(page, "zzzzz");
    await see(page, '"zzzzz" is not in the dictionary.');
    for (const _ of "zzzzz") await page.keyboard.press("Backspace");
    // Typing goes to the board from wherever the focus is.
    await page.keyboard.press("Shift+Tab");
    await guess(page, "vivid", "mamma", "puppy", "kayak", "jazzy", "foxes");
    await page.locator(".outcome h2:focus").waitFor();
    expect(await spokenRows(page)).toHaveLength((await finishedGames(page))[0].game.moves.length);
    await page.keyboard.press("Enter");
    await see(page, "Guess the 5-letter word");
  });

  test("takes a theme and a mode from its setup", async () => {
    const page = await site.visit();
    await link(page, "More ways to play Tiles").click();
    for (const name of ["On", "Farm", "Any length"]) await page.getByRole("radio", { name, exact: true }).check();
    await link(page, "Play").click();
    await giveUp(page);
    expect(await finishedGames(page)).toMatchObject([
      { list: "Farm", anyLength: true, game: { setup: { hard: true } } },
    ]);
  });

  test("keeps the setting for hard mode in the links from a result", async () => {
    const page = await site.visit(puzzle("tiles", { secret: "crane" }), {
      storageState: site.holding({ "wordgames:settings": '{ "hard": true }' }),
    });
    await guess(page, "crane");
    expect(await page.locator(".outcome a").getAttribute("href")).toBe("#/play/tiles?hard=true&lang=en");
  });

  test("goes on in hard mode after a hard puzzle", async () => {
    const page = await site.visit(puzzle("tiles", { secret: "crane", hard: true }));
    await guess(page, "crane");
    expect(await page.locator(".outcome a").getAttribute("href")).toBe("#/play/tiles?hard=true&lang=en");
  });
});

test("Unscramble is played by touch, and survives a reload", async () => {
  const page = await site.visit(puzzle("unscramble", { secret: "melon" }), PHONE);
  async function answer(word: string) {
    for (const letter of word.toUpperCase()) await button(page, letter).tap();
    await button(page, "Check").tap();
  }
  await answer("mnloe");
  await page.reload();
  await see(page, "mnloe");
  await button(page, "hint").click();
  await answer("elon");
  await see(page, "You won");
  const moves = ["mnloe", "/hint", "melon"];
  expect(await finishedGames(page)).toMatchObject([{ game: { game: "unscramble", moves } }]);
});

test("Hangman draws the chosen figure, and takes a hint and the whole word", async () => {
  const page = await site.visit("#/settings");
  await page.getByLabel("Snowman").check();
  await page.goto(puzzle("hangman", { secret: "avocado" }));
  await guess(page, "o", "z", "x", "o");
  await see(page, 'You have already tried "o".');
  await page.locator("[data-figure=snowman] .drawn").nth(1).waitFor({ state: "attached" });
  expect(await page.locator(".drawn").count()).toBe(2);
  await button(page, "hint").click();
  await see(page, "Ask again");
  await button(page, "Solve").click();
  await page.getByLabel("The whole word").fill("Avocado");
  await page.keyboard.press("Enter");
  await see(page, "You won!");
  expect(await finishedGames(page)).toMatchObject([{ assisted: true, game: { moves: ["o", "z", "x", "avocado"] } }]);
});

test("Word Guess for two shows the setter's clue as text", async () => {
  const page = await site.visit("#/play/guess?twoPlayers=true");
  const clue = "</script><img src=x onerror=alert(1)>";
  await nameSides(page, "Ann", "Bo");
  await page.getByLabel("Type a secret word").fill("ice cream");
  await page.getByLabel("A clue").fill(clue);
  await page.keyboard.press("Enter");
  await see(page, clue);
  await guess(page, ..."iceram");
  await see(page, "You completed the word in 6 guesses");
  expect(await page.locator("img").count()).toBe(0);
});

test("fair Learndle asks a name, is played from its bank, and ends with the highest score", async () => {
  const page = await site.visit(puzzle("learndle", { secret: "plum", bank: ["chin", "plum", "slum"] }), PHONE);
  await page.getByLabel("Your name").fill("ann");
  await page.keyboard.press("Enter");
  await button(page, "slum").tap();
  expect(await spokenRows(page)).toEqual(["Try 1, slum: s not here, l right, u right, m right."]);
  await button(page, "plum").tap();
  await see(page, "Score: 20");
  await button(page, "stop").tap();
  await see(page, "Your highest score: 20");
});

test("a dead key makes one letter, in a game of letters and in a game of words", async () => {
  const page = await site.visit(puzzle("hangman", { secret: "piña", lang: "es" }));
  const input = await page.context().newCDPSession(page);
  async function tilde() {
    await page.locator("main input:focus").waitFor({ state: "attached" });
    await input.send("Input.imeSetComposition", { text: "˜", selectionStart: 1, selectionEnd: 1 });
    await input.send("Input.insertText", { text: "ñ" });
  }
  await tilde();
  await see(page, 'Yes, "ñ" is in the word.');
  await page.goto(puzzle("tiles", { secret: "niña", lang: "es" }));
  await see(page, "Guess the 4-letter word");
  await page.keyboard.type("ni");
  await tilde();
  await page.keyboard.type("a\n");
  await see(page, "You won in 1 try!");
});

describe("Spell", () => {
  /** The machine has no voices, so these stand in for them. */
  function withVoices() {
    const voices = [
      { name: "remote", lang: "en-US", localService: false },
      { name: "French", lang: "fr-FR", localService: true },
      { name: "local", lang: "en-GB", localService: true },
    ];
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    speechSynthesis.getVoices = () => voices;
    speechSynthesis.speak = ({ text, voice }) => text && window.said.push([text, voice.name]);
  }

  test("says the word in a voice of the device, and shows where a spelling went wrong", async () => {
    const page = await site.visit("#/play/spell?seed=a", { before: withVoices });
    await button(page, "Hear the word").click();
    const said = await page.evaluate("said");
    const [[word]] = said;
    expect(said).toEqual(Array(2).fill([word, "local"]));
    expect(await page.locator("main").innerText()).not.toContain(word);
    await guess(page, word.slice(0, -1));
    await see(page, "a letter is missing");
    // The try stays in the field, selected, so it can be corrected as well as typed again.
    await page.keyboard.press("End");
    await page.keyboard.type(`${word.at(-1)}\n`);
    await see(page, "You won in 2 tries!");
  });

  test("practises a missed word, and keeps its list through a reload", async () => {
    const page = await site.visit(puzzle("hangman", { secret: "avocado" }));
    await button(page, "clue").waitFor();
    await giveUp(page);
    await link(page, "All games").click();
    await link(page, /^More 1 word to practise/).click();
    await link(page, /^Practise/).click();
    await guess(page, "avocado");
    await see(page, "You won in 1 try!");
    await page.reload();
    await see(page, "You won in 1 try!");
    await page.goto("#/more");
    await link(page, /^Practise .*tomorrow/).waitFor();
  });
});

test("the daily puzzle is the terminal's, is played once, and begins a streak", async () => {
  const page = await site.visit("about:blank");
  await page.clock.setFixedTime(new Date("2026-03-01T12:00"));
  await page.goto("./");
  await link(page, "Tiles Not played yet").click();
  await guess(page, dailyPuzzle("tiles", "2026-03-01").setup.secret);
  await see(page, "Daily streak: 1 day");
  await page.goBack();
  await link(page, "Tiles Won").click();
  await see(page, "You won in 1 try!");
  await page.goto("#/daily/tiles?day=2026-03-02");
  await see(page, "The puzzle for 2 March 2026 is not out yet.");
});

test("messages follow the browser until they are chosen, and words are chosen apart", async () => {
  const page = await site.visit("#/settings", { locale: "de-AT" });
  await page.locator("html[lang=de]").waitFor();
  await page.getByLabel("Español").first().check();
  await page.getByLabel("English").last().check();
  await link(page, "All games").click();
  await link(page, /^Tiles Find the word in six tries/).click();
  await guess(page, "crane");
  await see(page, '"crane" is not in the dictionary.');
  await page.keyboard.press("Control+Backspace");
  await guess(page, "n", "i");
  for (const name of [..."ñas", "Enter"]) await key(page, name).click();
  expect(await spokenRows(page)).toEqual([expect.stringContaining("niñas")]);
});

test("the coach helps with a puzzle played elsewhere, and names rows that cannot both be true", async () => {
  const page = await site.visit("#/coach");
  await page.getByLabel("Guess 1").fill("crank");
  await button(page, "Add").click();
  for (const letter of "cran")
    for (const mark of ["not in word", "wrong place"]) await button(page, `${letter} ${mark}`).click();
  await button(page, "Ask the coach").click();
  await see(page, /fits?[:,].* crane/);
  await page.getByLabel("Guess 2").fill("cloud");
  await button(page, "Add").click();
  await page.reload();
  await button(page, "Ask the coach").click();
  await see(page, "Rows 1 and 2 cannot both be right.");

  await page.getByLabel("Hangman").check();
  await page.getByLabel("The word so far").fill("a_oca_o");
  await button(page, "Ask the coach").click();
  await see(page, "One word fits: avocado.");
  await page.getByLabel("The word so far").fill("a__or_io_");
  await button(page, "Ask the coach").click();
  await see(page, "accordion");
});

test.each([
  ["#/puzzle/ABC123", "That is not a puzzle code."],
  ["#/nowhere", "There is nothing here."],
  ["#/play/chess", 'There is no game "chess".'],
  ["#/play/tiles?theme=nope", 'There is no theme "nope".'],
  ["#/play/tiles?length=99", "99"],
  ["#/play/tiles?lang=xx", "There are no words in that language."],
  ["#/daily/spell", "Spell has a daily puzzle only from a theme"],
  ["#/review/gone", "That game is not saved here."],
])("the address %s gets a clear message", async (address, message) => {
  const page = await site.visit(address);
  expect(await page.getByRole("alert").innerText()).toContain(message);
});
