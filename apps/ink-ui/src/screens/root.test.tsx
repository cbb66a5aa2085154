import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { Series } from "@wordgames/core";
import { openSeries } from "@wordgames/node";
import { cleanup, render } from "ink-testing-library";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { widthOf } from "../drawing/width.ts";
import { lookFor } from "../look/look.ts";
import { partingLines } from "../parting.ts";
import { App } from "../state/app.ts";
import { mainMenu } from "../state/menu.ts";
import { SETTLE_MS } from "../state/play.ts";
import { KeyDecoder } from "../terminal/keys.ts";
import { Root } from "./root.tsx";

const [UP, DOWN, RIGHT, END, ESCAPE] = ["\x1b[A", "\x1b[B", "\x1b[C", "\x1b[F", "\x1b"];
let home: string;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "wordgames-"));
  vi.stubEnv("WORDGAMES_HOME", home);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "setInterval", "clearInterval"] });
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  rmSync(home, { recursive: true });
});

/** The app in a window. Whatever is read from it is first checked to fit that window. */
function show(open, { width = 80, height = 24, ...display } = {}) {
  const copied = [];
  const app = new App(lookFor({ animation: false, ...display }, { NO_COLOR: "1" }), (text) => copied.push(text));
  open(app);
  const root = () => <Root app={app} size={() => ({ width, height })} />;
  const ink = render(root());
  const screen = () => {
    ink.rerender(root());
    const lines = stripVTControlCharacters(ink.lastFrame()).split("\n");
    expect(lines.length).toBeLessThanOrEqual(height);
    expect(Math.max(...lines.map(widthOf))).toBeLessThanOrEqual(width);
    return lines.join("\n");
  };
  const type = (text) => {
    const decoder = new KeyDecoder();
    app.press([...decoder.decode(text), ...decoder.flush()]);
    return screen();
  };
  const opened = async (text) => {
    type(text);
    await new Promise((resolve) => app.subscribe(resolve));
    return screen();
  };
  return { app, copied, screen, type, opened };
}

const play = (options, display?, notes = []) =>
  show((app) => app.play({ series: new Series({ seed: "a", ...options }), notes }), display);
const menu = (options = {}, display?) => show((app) => app.open(mainMenu(app, options)), display);

const HANGMAN = { game: "hangman", words: [{ word: "avocado", clue: "a green fruit" }, "lemon"], secret: "avocado" };
const LEARNDLE = { game: "learndle", words: ["number", "window"], secret: "number" };
const TILES = { game: "tiles", words: ["crane", "slate"], secret: "crane" };

describe("Hangman", () => {
  test("one key is one guess, marked on the keyboard without colour", () => {
    const screen = play(HANGMAN).type("oE");
    expect(screen).toMatch(/ W +-E- +R .* \[O\] +P/);
    expect(screen).toMatch(/Wrong guesses left +6/);
    expect(screen).toMatch(/│ {3}│ │ {3}│ {3}O {3}│ {3}│ │ {3}│ │ {3}│ {3}O/);
  });

  test("a digit is refused, and Enter and Space do nothing", () => {
    const { type } = play(HANGMAN);
    expect(type("1")).toMatch(/! .*letter/);
    expect(type("o\r ")).toMatch(/Letters tried +O\b[\s\S]*is in the word/);
  });

  test("the clue stays in view, and commands can be typed", () => {
    const { type } = play(HANGMAN);
    expect(type("#e")).toContain("Clue: a green fruit");
    expect(type("/quix\x7f")).toContain("/qui▏");
    expect(type("t\r")).toMatch(/You gave up[\s\S]*AVOCADO[\s\S]*a green fruit/);
  });

  test("a letter typed over the rules is still a guess", () => {
    const { type } = play(HANGMAN);
    expect(type("?")).toContain("How to play Hangman");
    expect(type("o")).toContain("[O]");
  });

  test("notes and a spelling list's progress are shown", () => {
    const { screen } = play({ game: "guess", words: ["pear", "plum"] }, {}, ["2 entries were skipped."]);
    expect(screen()).toMatch(/word 1 of 2[\s\S]*2 entries were skipped/);
  });
});

describe("the end of a game", () => {
  test("letters still being typed neither skip it nor quit", () => {
    const { type, screen } = play(HANGMAN);
    expect(type("avocdny\r")).toContain("You won");
    for (const key of "ynyn") {
      vi.advanceTimersByTime(SETTLE_MS - 1);
      expect(type(key)).toContain("You won");
    }
    expect(screen()).not.toContain("y play again");
    vi.advanceTimersByTime(SETTLE_MS);
    expect(screen()).toContain("y play again");
    expect(type("yqz")).toMatch(/Letters tried +Q Z/);
  });

  test("a stray letter shields the keys after it", () => {
    expect(play(TILES).type("crane\rlemony")).toContain("You won");
  });

  test("a second Enter does not skip it, but a later one plays again", () => {
    const { type } = play(TILES);
    expect(type("crane\r\r")).toContain("You won");
    vi.advanceTimersByTime(SETTLE_MS);
    expect(type("\r")).toMatch(/Attempts left +6/);
  });

  test("it can be reviewed, shared and copied, and is printed afterwards", () => {
    const { app, type, copied } = play(TILES);
    expect(type("slate\rcrane\rr")).toMatch(/Review[\s\S]*slate/);
    expect(type("s")).toContain("🟩🟩🟩🟩🟩");
    expect(type("pc")).toContain("--G-G");
    expect(copied).toEqual([expect.stringMatching(/--G-G\nGGGGG[\s\S]*--puzzle/)]);
    type("n");
    expect(app.screen).toBeUndefined();
    expect(partingLines(app).join("\n")).toMatch(/You won[\s\S]*-S- -L- \[A\] -T- \[E\][\s\S]*crane[\s\S]*GGGGG/);
  });
});

describe("Learndle and Tiles", () => {
  test("a bad name is warned of in place", () => {
    const { type } = play(LEARNDLE);
    expect(type("Alice\r")).toMatch(/Your name[\s\S]*Alice[\s\S]*! .*lower/);
    expect(type("alice\r")).toMatch(/alice[\s\S]*Score on offer +50/);
  });

  test("a paste runs through the name, a game and the next", () => {
    const screen = play(LEARNDLE).type("ann\rqueues\rnumber\ryabc");
    expect(screen).toMatch(/│ A │ │ B │ │ C │/);
    expect(screen).toMatch(/Best of the series +40/);
  });

  test("a word too long is refused whole, and can be mended or typed over", () => {
    const { type } = play(TILES);
    expect(type("slates")).toContain("1 letter past the end");
    expect(type("\r")).toMatch(/Attempts left +6/);
    expect(type("\x7f\r")).toMatch(/Attempts left +5/);
    expect(type("abc\rcrane\r")).toContain("You won in 2 attempts");
  });

  test("Escape clears the row, and then leaves", () => {
    const { app, type } = play(TILES);
    type("sl");
    expect(type(ESCAPE)).not.toContain("│ S │");
    type(ESCAPE);
    expect(app.screen).toBeUndefined();
  });

  test("tiles turn one by one, and a key finishes them at once", () => {
    const { type, screen } = play(TILES, { animation: true });
    expect(type("react\r")).toContain("│(R)│ │ E │ │ A │");
    vi.advanceTimersByTime(60);
    expect(screen()).toContain("│(R)│ │(E)│ │ A │");
    expect(type("c")).toMatch(/│\(C\)│ │-T-│[\s\S]*│ C │/);
    expect(vi.getTimerCount()).toBe(0);
  });

  test("without animation they are all turned at once", () => {
    expect(play(TILES).type("react\r")).toContain("│(C)│ │-T-│");
  });

  test("rows that do not fit are on the details page", () => {
    const words = [..."bfhlmnrstw"].map((letter) => `${letter}ight`);
    const { type } = play({ game: "tiles", evil: true, words }, { width: 40, height: 12 });
    expect(type(words.slice(0, 9).join("\r").concat("\r"))).not.toMatch(/-B-\[I\]/);
    expect(type("\t")).toMatch(/-B-\[I\]/);
    expect(type(END)).not.toMatch(/-B-\[I\]/);
  });
});

test("two players: the secret is never drawn, even when it is refused", () => {
  const { type } = play({ game: "hangman", words: ["pear"], twoPlayers: true });
  for (const key of "zq9\rzqzq") expect(type(key)).not.toMatch(/zq/i);
  expect(type("\r")).toMatch(/Wrong guesses left +7/);
  expect(type("zq")).toContain("You won");
});

test("a window that is too small says so", () => {
  expect(play(HANGMAN, { width: 39, height: 12 }).screen()).toContain("Window too small");
  expect(play(HANGMAN, { width: 80, height: 11 }).screen()).toContain("Window too small");
});

describe.each([
  { width: 80, height: 24 },
  { width: 40, height: 12 },
  { width: 40, height: 12, ascii: true },
  { width: 80, height: 24, ascii: true },
])("the menu in %j", (display) => {
  test("chooses a mode, and keeps keys typed while the game opens", async () => {
    const { type, opened } = menu({}, display);
    expect(type(`\r${RIGHT}`)).toMatch(/[‹<] Evil [›>]/);
    expect(await opened("\rq")).toMatch(/Evil Hangman[\s\S]*-Q-/);
    expect(type(ESCAPE)).toContain("Continue");
    expect(await opened("5")).toMatch(/Evil Hangman[\s\S]*-Q-/);
  });

  test("a theme takes the level away", () => {
    const { type } = menu({}, display);
    expect(type("\r")).toContain("Level");
    expect(type(`${DOWN}${RIGHT}`)).not.toContain("Level");
  });

  test("plays today's puzzle, and shows it in a named player's statistics", async () => {
    const { type, opened, screen } = menu({}, display);
    const screens = [screen(), type(`${UP}\r`), type("\r"), type("Zoe\r"), type("5"), await opened("\r")];
    expect(screens.at(-1)).toMatch(/Daily Hangman.*Zoe/);
    screens.push(type("/quit\r"), type("s"), type("r"), type("?"), type("n"));
    expect(screens.at(-1)).toMatch(/Today's puzzles/);
    type(ESCAPE);
    screens.push(type("6"));
    expect(screens.at(-1)).toMatch(/Zoe[\s\S]*Played +1[\s\S]*Daily streak +1 day/);
    screens.push(type(`${RIGHT}${END}`));
    expect(screens.at(-1)).toContain(`[${String(new Date().getDate()).padStart(2)}]`);
    expect(/^[ -~\n]*$/.test(screens.join(""))).toBe(display.ascii === true);
  });
});

test("a game that cannot open is explained in the menu", async () => {
  const { opened } = menu({ words: join(home, "missing.txt") });
  const failure = await openSeries({ game: "hangman", words: join(home, "missing.txt") }).catch((error) => error);
  expect(await opened("\r\r")).toContain(`! ${failure.message.slice(0, 10)}`);
});

test("today's puzzles follow the name that Learndle was given", async () => {
  const { type, opened } = show((app) => app.open(mainMenu(app, {})));
  await opened("53");
  expect(type("ann\r/quit\rn")).toMatch(/Learndle +Given up/);
});
