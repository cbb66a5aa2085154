// How soon each game draws a letter and a move on a slow machine, beside a bare page.
import { englishPack } from "../../packages/core/dist/en/index.js";
import { puzzleCode } from "../../packages/core/dist/sharing/index.js";
import { median, quantile } from "../timing.mjs";
import { SLOWDOWN, slowDown, timeKey, timeTap } from "./key-timing.mjs";
import { openGame, report } from "./site.mjs";

const TARGETS = { letter: 1.3, move: 2.2 };
const WORDS = ["vivid", "mamma", "puppy", "kayak", "jazzy"];
const RARE_LETTERS = [..."zqxjkvwyfb"];

/** What the browser and this benchmark take by themselves. */
const BARE_PAGE = `<meta name="viewport" content="width=device-width"><main></main>
  <input autofocus oninput="document.querySelector('main').append(event.data)">
  <button onmousedown="event.preventDefault()" onclick="document.querySelector('main').append('a')">a</button>`;

const PRESS = {
  typed: timeKey,
  tapped: (page, key) => timeTap(page, `.key[value="${key.toLowerCase()}"]`),
};

const words = (list) => async (page, how, note) => {
  for (const word of list) {
    for (const letter of word) note("letter", await PRESS[how](page, letter));
    note("move", await PRESS[how](page, "Enter"));
  }
};

async function letters(page, how, note) {
  for (const letter of RARE_LETTERS) note("move", await PRESS[how](page, letter));
}

/** Each word is spelled wrongly twice, which ends its game. */
async function spell(page, _, note) {
  for (const word of WORDS.slice(0, 4)) {
    await page.locator(".answer input").fill("");
    await words([word])(page, "typed", note);
    if ((await page.locator(".answer input").count()) === 0) await page.locator(".outcome h2").press("Enter");
  }
}

/** The rack's letters from its start, and then from its end, are two wrong answers. */
async function unscramble(page, how, note) {
  const rack = await page.locator("button.tile").allTextContents();
  const places = [...rack.keys()];
  for (const order of [places, places.toReversed()]) {
    for (const at of order) {
      note(
        "letter",
        await (how === "typed" ? timeKey(page, rack[at].toLowerCase()) : timeTap(page, `button.tile >> nth=${at}`)),
      );
    }
    note("move", await (how === "typed" ? timeKey(page, "Enter") : timeTap(page, ".buttons .primary")));
  }
}

/** The largest grid that a list makes. */
function gridOf30(game) {
  const long = englishPack.answers("normal").filter((word) => word.length >= 6 && englishPack.define(word));
  const secrets = long.filter((_, at) => at % 20 === 0).slice(0, 30);
  const clues = game === "crossword" ? secrets.map((word) => englishPack.define(word)) : undefined;
  return `#/puzzle/${puzzleCode({ game, setup: { secrets, clues } })}`;
}

/** Each letter is a move, which is saved. Enter only takes the cursor to the next word. */
async function crossword(page, how, note) {
  for (const word of WORDS) {
    for (const letter of word) note("move", await PRESS[how](page, letter));
    await PRESS[how](page, "Enter");
  }
}

/** A word's first letter is only drawn. Its last is a move. This finds the words that run across. */
async function search(page, _, note) {
  const rows = await page.getByRole("row").allTextContents();
  const listed = (await page.locator(".word-list b").allTextContents()).flatMap((word) => {
    const row = rows.findIndex((letters) => letters.includes(word));
    return row < 0 ? [] : { row, first: rows[row].indexOf(word), length: word.length };
  });
  for (const { row, first, length } of listed) {
    const square = (column) => `[role=row] >> nth=${row} >> [role=gridcell] >> nth=${column}`;
    note("letter", await timeTap(page, square(first)));
    note("move", await timeTap(page, square(first + length - 1)));
  }
}

const GAMES = {
  tiles: { play: words(WORDS) },
  learndle: { play: words(WORDS.slice(0, 3)), rules: "&length=5" },
  hangman: { play: letters, rules: "&maxWrongGuesses=25" },
  guess: { play: letters },
  spell: { play: spell, ways: ["typed"] },
  unscramble: { play: unscramble },
  crossword: { play: crossword, address: gridOf30("crossword") },
  search: { play: search, address: gridOf30("search"), ways: ["tapped"] },
};

async function bare(page, how, note) {
  for (const letter of WORDS.join(""))
    note("letter", await (how === "typed" ? timeKey(page, letter) : timeTap(page, "button")));
}

export async function measure(site, { rounds, only }) {
  const times = new Map();
  async function run(name, how, open, play) {
    const visitor = await site.newVisitor();
    const page = await visitor.newPage();
    await open(page);
    await slowDown(page);
    await play(page, how, (kind, ms) =>
      times.set(`${name}: a ${kind} ${how}`, [...(times.get(`${name}: a ${kind} ${how}`) ?? []), ms]),
    );
    await visitor.close();
  }

  // By turns, so that a busy moment slows all of them.
  for (let round = 0; round < rounds; round++) {
    for (const how of ["typed", "tapped"]) {
      await run("bare page", how, (page) => page.setContent(BARE_PAGE), bare);
      for (const [game, { play, address, rules = "", ways = [how] }] of Object.entries(GAMES)) {
        if (!ways.includes(how) || (only && !only.includes(game))) continue;
        await run(game, how, (page) => openGame(page, address ?? `#/play/${game}?seed=${round}${rules}`), play);
      }
    }
  }

  console.log(`From a key to its frame, with the CPU slowed ${SLOWDOWN} times, against the same press on a bare page:`);
  for (const [label, ms] of times) {
    const [, name, kind, how] = /(.*): a (\w+) (\w+)/.exec(label);
    const ratio = median(ms) / median(times.get(`bare page: a letter ${how}`));
    const figure = `median ${median(ms).toFixed(1)} ms, 95% ${quantile(ms, 0.95).toFixed(0)}`;
    if (name === "bare page") report(`${label} (${ms.length})`, figure);
    else
      report(
        `${label} (${ms.length})`,
        `${figure}; ${ratio.toFixed(2)} times, target ${TARGETS[kind]}`,
        ratio <= TARGETS[kind],
      );
  }
}
