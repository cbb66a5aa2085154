// The built program, in a real pseudo-terminal.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { KEYS } from "../scripts/keys.mjs";
import { BIN, PseudoTerminal, startGame } from "../scripts/pty.mjs";

const HANGMAN = ["hangman", "--secret", "avocado"];
const COLOUR = new RegExp(`${KEYS.escape}\\[(3|4|9|10)\\d[;m]`);
let home: string;
let terminal: PseudoTerminal | undefined;

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), "wordgames-"));
});

afterEach(async () => {
  terminal?.kill("SIGHUP");
  await terminal?.exit();
  rmSync(home, { recursive: true });
});

async function start(args, options?, shows = "Esc") {
  terminal = startGame(home, args, options);
  await terminal.waitFor(shows);
  return terminal;
}

/** The cell that has the last character of `text`. */
function cellOf(game, text) {
  const row = game.screen.split("\n").findIndex((line) => line.includes(text));
  const line = game.buffer.getLine(row);
  return line.getCell(line.translateToString().indexOf(text) + text.length - 1);
}

describe("whole games", () => {
  test("a crossword without colour, which goes on in a second window and a smaller one", async () => {
    writeFileSync(join(home, "list.txt"), "word,clue\notter,Floats\nheron,Wades");
    const plain = { env: { NO_COLOR: "1" } };
    const first = await start(["crossword", "--words", join(home, "list.txt"), "--seed", "a"], plain);
    const [across, down] = /across Floats/.test(first.screen) ? ["otter", "heron"] : ["heron", "otter"];
    await first.press(`${across}${KEYS.left}${KEYS.delete}x=`, "1 letter is wrong");
    expect(cellOf(first, "X!").isInverse()).toBeTruthy();
    expect(cellOf(first, `►${across.at(-1).toUpperCase()}`).isUnderline()).toBeTruthy();
    expect(first.output).not.toMatch(COLOUR);

    const second = await start(["resume"], plain, "X!");
    second.resize(40, 12);
    await second.press(`${down}${KEYS.shiftTab}${across}`, "You got all 2 words!");
    await first.press(`${KEYS.left}z`, "You got all 2 words!");
    first.kill();
  });

  test("Hangman from the menu, with CI set", async () => {
    writeFileSync(join(home, "list.txt"), "pear");
    const game = await start(["--words", join(home, "list.txt")], { env: { CI: "true" } });
    expect(game.buffer.type).toBe("alternate");
    await game.press("2\rzpear", "y play again");
    expect(game.screen).toMatch(/You won[\s\S]*pear/);
    expect(game.output).toMatch(COLOUR);
    await game.press("n", "Statistics");
    await game.press("s", /Won +1 \(100%\)/);
    await game.press(KEYS.escape, "0 of 5 done");
    game.type(KEYS.escape);
    expect(await game.exit()).toBe(0);
    expect(game.screen).toMatch(/You won[\s\S]*pear/);
  });

  test("Learndle typed all at once, with both Backspaces", { tags: "slow" }, async () => {
    const game = await start(["learndle", "--secret", "number"]);
    await game.press("Ann\rann\rqueuxx\x7f\bes\rnumber\r", "Score: 40");
    game.type("n");
    expect(await game.exit()).toBe(0);
    expect(game.screen).toMatch(/ Q +\[U\] +E +U +\[E\] +S[\s\S]*Your highest score: 40/);
  });

  test("Tiles colours its tiles, and under NO_COLOR marks them all the same", { tags: "slow" }, async () => {
    const args = ["tiles", "--secret", "crane", "--no-animation"];
    const coloured = await start(args);
    const row = (await coloured.press("react\r", "(R)")).split("\n").findIndex((line) => line.includes("│ T │"));
    const fills = ["R", "A"].map((letter) => {
      const line = coloured.buffer.getLine(row);
      return line.getCell(line.translateToString().indexOf(letter)).getBgColor();
    });
    expect(fills).toEqual([178, 71]);
    coloured.kill();

    const plain = await start(args, { env: { NO_COLOR: "1" } });
    expect(await plain.press("react\r", "(R)")).toMatch(/\(R\).*\(E\).*\[A\].*\(C\).*-T-/);
    expect(plain.output).not.toMatch(COLOUR);
  });

  test("two players: the secret is not written until the end", { tags: "slow" }, async () => {
    const game = await start(["hangman", "--two-players"]);
    await game.press("Ann\rBo\r", "Ann");
    await game.press("zebra", "•••••");
    await game.press("\r", "Wrong guesses left");
    expect(game.output).not.toMatch(/zebra/i);
    await game.press("arbez", "zebra");
  });

  test("Ctrl-C keeps the game for resume, and review then shows it", { tags: "slow" }, async () => {
    writeFileSync(join(home, "list.txt"), "pear");
    const first = await start(["hangman", "--words", join(home, "list.txt")]);
    await first.press("p", "[P]");
    first.type("z\x03");
    expect(await first.exit()).toBe(130);
    const second = await start(["resume"], {}, /Letters tried +P Z/);
    await second.press("ear", "You won");
    second.kill();
    expect((await start(["review"])).screen).toMatch(/Review[\s\S]* Z +Skill/);
  });

  test("a saved setting holds at the next start, until a flag turns it off", { tags: "slow" }, async () => {
    const settings = await start(["settings"]);
    settings.type(`${KEYS.up.repeat(2)}${KEYS.right}\r`);
    expect(await settings.exit()).toBe(0);
    const ascii = await start(HANGMAN);
    expect(ascii.screen).toContain("+==========+");
    ascii.kill();
    expect((await start([...HANGMAN, "--no-ascii"])).screen).toContain("██");
  });

  test("a damaged settings file is named, and play goes on", async () => {
    writeFileSync(join(home, "settings.json"), "{");
    const game = await start(HANGMAN, { columns: 200 }, "settings.json");
    await game.press("o", "[O]");
  });

  test("a pasted megabyte is refused, and play goes on", { tags: "slow" }, async () => {
    const game = await start(["tiles", "--secret", "crane"]);
    expect(await game.press(`${"x".repeat(2 ** 20)}\rcrane\r`, "You won")).toContain("1 try");
  });

  test("a screen reader gets the board in sentences, and nothing is redrawn", async () => {
    const game = await start([...HANGMAN, "--screen-reader"], { columns: 200, rows: 50 });
    await game.press("oe", 'no "e"');
    await game.waitFor("blank, blank, o, blank, blank, blank, o");
    await game.press("avcd", "y play again");
    game.type("n");
    expect(await game.exit()).toBe(0);
    // All that it asks of the terminal is to mark pastes.
    expect(game.output.replaceAll(`${KEYS.escape}[?2004`, "")).not.toContain(KEYS.escape);
  });

  test("a dumb terminal gets no escape sequence at all", { tags: "slow" }, async () => {
    const game = await start(HANGMAN, { env: { TERM: "dumb" } });
    await game.press("avocd", "y play again");
    game.type("n");
    expect(await game.exit()).toBe(0);
    expect(game.output).not.toContain(KEYS.escape);
  });

  test("Ctrl-C does not wait for the keys queued before it", { tags: "slow" }, async () => {
    const game = await start(["tiles", "--seed", "a"]);
    // Only a game that is begun is said to be saved, and on a busy machine Ctrl-C may come before the first hint.
    await game.press("crane\r", /Tries left +5/);
    game.type(`${"/hint\r".repeat(600)}/quit\r\x03`);
    expect(await game.exit()).toBe(130);
    expect(game.screen).toContain("Your game is saved");
  });

  test("Ctrl-L draws the screen again after something else has written on it", { tags: "slow" }, async () => {
    const game = await start(HANGMAN);
    const before = await game.press("e", "Wrong guesses left  6");
    await game.scribble("You have mail.\r\n");
    await game.press("\f", (screen) => screen === before);
  });
});

test("a resized window shows just what a new one of that size would", { tags: "slow" }, async () => {
  const args = [...HANGMAN, "--no-animation"];
  const fresh = async (columns, rows) => {
    const game = await start(args, { columns, rows });
    const screen = await game.press("oe", '"e"');
    game.kill();
    return screen;
  };
  const [small, large] = [await fresh(40, 12), await fresh(100, 30)];
  const game = await start(args);
  await game.press("oe", '"e"');
  game.resize(40, 12);
  await game.waitFor((screen) => screen === small);
  game.resize(30, 8);
  await game.waitFor("The window is too small");
  game.resize(100, 30);
  expect(await game.waitFor((screen) => screen === large)).toBe(large);
});

test.each([[[]], [HANGMAN], [["stats"]]])("with no terminal, %j exits 2 and points to wordgames", (args) => {
  const { status, stderr, stdout } = spawnSync(process.execPath, [BIN, ...args], { encoding: "utf8" });
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain('use "wordgames"');
});

test("a file that cannot be read is told of on the ordinary screen", async () => {
  const game = await start(["hangman", "--words", "missing.txt"], {}, "missing.txt");
  expect(await game.exit()).toBe(1);
  expect(game.output).not.toContain("?1049h");
});

describe("the terminal is given back", { tags: "slow" }, () => {
  const command = (flags = "") => `"${process.execPath}" ${flags} "${BIN}" ${HANGMAN.join(" ")}`;

  /** Plays under a shell that prints 30 lines first, and compares the terminal's modes before and after. */
  async function underShell(flags) {
    const script = `seq 30; modes=$(stty -g); sh -c 'echo $$ > pid; exec ${command(flags)}'; code=$?
      [ "$modes" = "$(stty -g)" ] && echo "same modes, exit $code" || echo "changed modes, exit $code"`;
    terminal = new PseudoTerminal("sh", ["-c", `cd "${home}"; ${script}`], { env: { WORDGAMES_HOME: home } });
    await terminal.waitFor("? rules");
    await terminal.press("o", "[O]");
    return terminal;
  }
  const signal = (name) => () => process.kill(Number(readFileSync(join(home, "pid"), "utf8")), name);

  test.each([
    ["Escape", (shell) => shell.type(KEYS.escape), 0],
    ["Ctrl-D", (shell) => shell.type("\x04"), 0],
    ["Ctrl-C", (shell) => shell.type("\x03"), 130],
    ["SIGINT", signal("SIGINT"), 130],
    ["SIGTERM", signal("SIGTERM"), 143],
    ["SIGHUP", signal("SIGHUP"), 129],
    ["a crash", signal("SIGUSR2"), 1],
  ])("after %s", async (name, end, code) => {
    const crash = join(home, "crash.mjs");
    writeFileSync(crash, 'process.on("SIGUSR2", () => { throw new Error(["on", "purpose"].join(" ")); });');
    const shell = await underShell(`--import ${pathToFileURL(crash)}`);
    end(shell);
    await shell.exit();
    expect(shell.screen).toContain(`same modes, exit ${code}`);
    expect(shell.buffer.type).toBe("normal");
    expect(shell.history).toMatch(/^1\n2\n[\s\S]*\n30\n/);
    expect(shell.history).not.toContain("? rules");
    expect(shell.history.includes("Error: on purpose")).toBe(name === "a crash");
    expect(shell.output.lastIndexOf("[?2004l")).toBeGreaterThan(shell.output.lastIndexOf("[?2004h"));
    for (const mode of ["25", "7"]) {
      expect(shell.output.lastIndexOf(`[?${mode}h`)).toBeGreaterThan(shell.output.lastIndexOf(`[?${mode}l`));
    }
  });

  test("for Ctrl-Z with a screen reader", async () => {
    const env = { WORDGAMES_HOME: home, PS1: "ready> ", HISTFILE: "" };
    terminal = new PseudoTerminal("bash", ["--norc", "-i"], { env, columns: 200 });
    await terminal.waitFor("ready>");
    await terminal.press(`${command()} --screen-reader\r`, "? rules");
    await terminal.press("\x1a", /Stopped[\s\S]*ready>/);
    await terminal.press("fg\r", /fg\n.*--screen-reader/);
    await terminal.press("e", 'no "e"');
  });

  test("for Ctrl-Z, even under a parent as npm is, and taken again by fg at the new size", async () => {
    const env = { WORDGAMES_HOME: home, PS1: "ready> ", HISTFILE: "" };
    terminal = new PseudoTerminal("bash", ["--norc", "-i"], { env });
    await terminal.waitFor("ready>");
    await terminal.press(`sh -c '${command()}; true'\r`, "? rules");
    await terminal.press("o\x1a", /Stopped[\s\S]*ready>/);
    expect(terminal.buffer.type).toBe("normal");
    terminal.resize(40, 12);
    await terminal.press("fg\r", "┌───");
    expect(await terminal.press("e", "left  6")).toMatch(/Letters tried +O E/);
    await terminal.press("\x03", () => terminal.buffer.type === "normal");
  });
});
