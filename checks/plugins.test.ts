// A user's own games, and the daily puzzle of their own list, through the built text UI.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { dailyPuzzleFrom } from "@wordgames/core";
import { beforeEach, describe, expect, test } from "vitest";
import { useWordgames } from "./support/wordgames.ts";

const { options, run, runJson, write } = useWordgames();

const GAME = `{ name: "jotto", title: "Jotto", hasDaily: true, lengths: { min: 4, max: 8, usual: 5 },
  feedback: (guess, secret) => String([...new Set(guess)].filter((letter) => secret.includes(letter)).length) }`;
const WITH = "--plugin jotto.mjs";

beforeEach(() => {
  write(
    "jotto.mjs",
    `await import("node:fs").then((fs) => fs.writeFileSync("loaded", ""));\nexport default [${GAME}];`,
  );
  write("slate.txt", "slate");
});

test("a plugin's game has a command, a menu entry, and its feedback on every row", () => {
  expect(run(`${WITH} --help`).stdout).toMatch(/^ +jotto /m);
  const { stdout } = run(`--words slate.txt ${WITH} ${WITH}`, "jotto", "crane", "least", "slate", "/review");
  expect(stdout).toMatch(/c r a n e +2\n.*l e a s t +5\n/);
  expect(stdout).toContain("You won in 3 tries!");
  expect(run(`review ${WITH}`).stdout).toMatch(/l e a s t .*\n +5 +Skill/);
});

test("its games are kept, counted and moved while it is absent, and nothing but the flag loads it", () => {
  const [, code] = /--puzzle (\w+)/.exec(run(`jotto ${WITH} --words slate.txt --player ann`, "slate", "/share").stdout);
  expect(run(`jotto ${WITH} --words slate.txt --player ann`, "crane").stdout).toContain(`--player ann ${WITH}"`);
  const mark = join(options().cwd, "loaded");
  rmSync(mark);

  expect(run("players rename ann bob").status).toBe(0);
  expect(run("stats --player bob")).toMatchObject({ stderr: "", stdout: expect.stringMatching(/jotto\s+Played +1/) });
  expect(run("resume --player bob").stderr).toContain('A saved game of "jotto" is kept, but that game is not loaded.');
  expect(run("--player bob", "q")).toMatchObject({ status: 0, stderr: "" });
  for (const command of [`--puzzle ${code}`, `tiles --puzzle ${code}`]) {
    const sentence = 'That code is for the game "jotto", which is not loaded here. To load it, add --plugin FILE.';
    expect(run(command)).toMatchObject({ status: 2, stderr: `error: ${sentence}\n` });
  }
  expect(existsSync(mark)).toBe(false);

  expect(runJson(`resume --player bob ${WITH}`, "slate").at(-1)).toMatchObject({
    status: "won",
    guesses: ["crane", "slate"],
  });
  expect(run(`--puzzle ${code} --player cy ${WITH}`, "slate").stdout).toMatch(/You.*Your friend/s);
});

test("another option's value is not taken for the flag", () => {
  for (const option of ["--player", "--seed", "--secret"]) run(["hangman", option, "--plugin=jotto.mjs"]);
  run("players rename -- ann --plugin=jotto.mjs");
  expect(existsSync(join(options().cwd, "loaded"))).toBe(false);
  run("hangman --seed a --plugin=jotto.mjs");
  expect(existsSync(join(options().cwd, "loaded"))).toBe(true);
});

test("a saved game goes on after its plugin has changed its lengths", () => {
  run(`jotto ${WITH} --words slate.txt`, "crane");
  write("jotto.mjs", `export default { ...${GAME}, lengths: { min: 6, max: 7, usual: 6 } }`);
  expect(run(`resume ${WITH}`, "slate").stdout).toContain("You won in 2 tries!");
});

test("a friend's code of its daily puzzle is that day's puzzle", () => {
  const [, code] = /--puzzle (\w+)/.exec(run(`jotto --daily ${WITH} --player ann`, "/quit").stdout);
  expect(run(`--puzzle ${code} ${WITH}`, "/quit").stdout).toContain("Daily Jotto");
  expect(runJson(`daily ${WITH}`)[0]).toMatchObject({ streak: 1, puzzles: { 5: { game: "jotto", status: "quit" } } });
  expect(runJson("daily")[0].streak).toBe(1);
});

/** A game with its own `start`, which is sound but for one method. */
const gameWith = (method: string) => `
  const view = { game: "jotto", status: "playing", length: 5, display: "", cells: [], allowed: null, remaining: null, guesses: [], clues: [] };
  const json = { version: 1, game: "jotto", setup: { secret: "slate" }, moves: [] };
  const sound = { view: () => view, toJSON: () => json, guess: () => ({ ok: true, view }), giveUp() {}, getSecret: () => "slate" };
  export default { name: "jotto", title: "Jotto", start: () => ({ ...sound, ${method} }) };`;

test.each([
  ["export default {", "Syntax error"],
  ["export const game = 1", "no default export"],
  ["export default () => 1", "not of the type function"],
  ["export default []", "no games"],
  ['\nthrow new Error("no")', '", line 2: no'],
  ['import "@wordgames/core"', "Install it"],
  ['export default { name: "Jotto!", title: "" }', "a to z"],
  [`export default [${GAME}, ${GAME}]`, 'Two games are called "jotto"'],
  [`export default { ...${GAME}, name: "tiles" }`, 'A bundled game is called "tiles"'],
  [`export default { ...${GAME}, name: "stats" }`, '"stats" is the name of a command'],
  [`export default { ...${GAME}, rules: () => "Guess" }`, "an array of lines"],
  [`export default { ...${GAME}, start: () => ({ view: () => ({ game: "jotto" }) }) }`, "no method guess()"],
  [`export default { ...${GAME}, lengths: { usual: 5 } }`, "need a min and a max"],
  [`export default { ...${GAME}, feedback() {} }`, "must return a string"],
  [`export default { ...${GAME}, marks: () => "green" }`, "an array of right, elsewhere"],
  [`export default { ...${GAME}, board: () => ({ shape: "circle" }) }`, "one of the shapes"],
  [`export default { ...${GAME}, board: () => ({ shape: "grid" }) }`, "needs its rows"],
  [gameWith('view: () => ({ ...view, status: "active" })'), "the view's status"],
  [gameWith("guess: () => view"), "guess() must give"],
  [gameWith("toJSON: () => ({ ...json, setup: {} })"), "toJSON() must give"],
  [`export default { ...${GAME}, start: () => ({}) }`, "whose view has the name"],
  [`export default { ...${GAME},\nfeedback: (guess) => guess.nope() }`, "line 3: guess.nope is not a function"],
])("the faulty plugin %j is named with its fault", (code, fault) => {
  write("bad.mjs", code);
  const { status, stderr } = run("jotto --plugin bad.mjs", "crane");
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: In the plugin "bad\.mjs".*\n$/)]);
  expect(stderr).toContain(fault);
});

test("so are a missing file, and a game that two files have", () => {
  expect(run("stats --plugin none.js").stderr).toContain('The plugin "none.js" does not exist');
  write("other.cjs", `module.exports = ${GAME}`);
  expect(run(`${WITH} --plugin other.cjs`).stderr).toContain('"other.cjs": "jotto.mjs" has a game called "jotto" too.');
});

describe("--daily", () => {
  test("with --words gives the library's word, in a game that has no other daily puzzle too", () => {
    const words = ["otter", "heron", "stoat", "beaver"];
    write("river.txt", words.join("\n"));
    for (const game of ["tiles", "unscramble"]) {
      const { secret } = dailyPuzzleFrom({ game, words }, "2026-03-01").setup;
      expect(runJson(`${game} --daily 2026-03-01 --words river.txt`, secret).at(-1).status).toBe("won");
    }
    expect(run("tiles --daily --words river.txt --length 6", "/quit").stdout).toContain('"beaver"');
  });

  test.each([
    ["spell --daily", "Add --words FILE or --theme NAME."],
    ["hangman --daily --max-wrong 3", "'--max-wrong <n>' cannot be used with option '--daily"],
    ["hangman --daily --words slate.txt --theme kitchen", "cannot be used with"],
    ["hangman --daily --theme kitchen --evil", "cannot be played with those rules"],
    ["daily --words slate.txt", "wordgames hangman --daily --words FILE"],
  ])("%s is refused", (command, sentence) => {
    expect(run(command)).toMatchObject({ status: 2, stderr: expect.stringContaining(sentence) });
  });
});
