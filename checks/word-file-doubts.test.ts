// A doubted word file and `words save` in the built programs, from a pipe and in a real pseudo-terminal.
import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { KEYS } from "../apps/ink-ui/scripts/keys.mjs";
import { BIN as INK_BIN, PseudoTerminal } from "../apps/ink-ui/scripts/pty.mjs";
import { TEXT_BIN, useWordgames } from "./support/wordgames.ts";

const { options, run, runJson, write } = useWordgames();

const LIST = "word,clue,week\nowl,Eule,1\nfox,Fuchs,1\ncat,Katze,2\nmouse,,2\n";
const SAVED = "# lang: en\nword,clue,group\nowl,Eule,week 1\nfox,Fuchs,week 1\ncat,Katze,week 2\nmouse,,week 2\n";
const DOUBT = /Line 5 \("mouse"\)/;
const PROMPT = /or choose 1 to \d:\s*$/;

const pathOf = (name: string) => join(options().cwd, name);
const contentOf = (name: string) => readFileSync(pathOf(name), "utf8");

beforeEach(() => write("list.csv", LIST));

function inTerminal(args: string, size = {}, program = TEXT_BIN) {
  const argv = args.split(" ").flatMap((arg) => (/\.(csv|html)$/.test(arg) ? pathOf(arg) : arg || []));
  const env = { WORDGAMES_HOME: options().env.WORDGAMES_HOME };
  const terminal = new PseudoTerminal(process.execPath, [program, ...argv], { rows: 40, ...size, env });
  onTestFinished(() => terminal.kill());
  return terminal;
}

describe("from a pipe", () => {
  test.each([
    "hangman",
    "hangman --json",
    "page spell --out a.html",
    "sheet search",
    "coach hangman _o_",
    "selfplay hangman",
    "report",
  ])("%s gives the doubt once on standard error", (command) => {
    const { stdout, stderr, status } = run(`${command} --words list.csv`);
    expect(stderr.split(DOUBT)).toHaveLength(2);
    expect(stdout).not.toMatch(DOUBT);
    expect(status).toBe(0);
  });

  test("the first line is still the first guess", () => {
    expect(run("hangman --words list.csv", "z").stdout).toContain("Guess a letter: z");
  });
});

describe("words save", () => {
  test("writes the list with its doubts shown, and the saved file raises none", () => {
    const { stdout, stderr } = run("words save list.csv --out clean.csv");
    expect(stdout).toMatch(/^Saved 4 words in clean\.csv\.\n/);
    expect(stderr).toMatch(DOUBT);
    expect(contentOf("clean.csv")).toBe(SAVED);
    expect(runJson("words check clean.csv")[0].doubts).toEqual([]);
  });

  test("takes the reading options, and counts what it skipped", () => {
    expect(run("words save list.csv --word-column 2 --group 2 --lang de --out clean.csv").stdout).toContain(
      "1 entry was skipped, and is not in it.",
    );
    expect(contentOf("clean.csv")).toBe("# lang: de\nword,clue,group\nKatze,cat,week 2\n");
  });

  test("tells a program what it saved", () => {
    const doubts = [{ line: 5, text: "mouse", reason: expect.stringMatching(DOUBT) }];
    expect(runJson("words save list.csv --out clean.csv")).toEqual([
      { out: "clean.csv", lang: "en", saved: 4, skipped: [], doubts },
    ]);
  });

  test.each([
    ["old.csv", 2, "add --yes"],
    ["link.csv", 2, "the word file itself"],
    ["old.xlsx", 2, "must end in .csv"],
    ["nowhere/clean.csv", 1, "its folder does not exist"],
  ])("from a pipe, refuses --out %s and claims nothing", (out, status, message) => {
    write("old.csv", "mine");
    symlinkSync(pathOf("list.csv"), pathOf("link.csv"));
    const stderr = expect.stringContaining(message);
    expect(run(`words save list.csv --out ${out}`)).toMatchObject({ status, stdout: "", stderr });
    expect([contentOf("old.csv"), contentOf("list.csv")]).toEqual(["mine", LIST]);
  });

  test("replaces a file with --yes", () => {
    run("words save list.csv --out list.csv --yes");
    expect(contentOf("list.csv")).toBe(SAVED);
  });

  test.each([
    ["\r", LIST],
    ["y\r", SAVED],
  ])("asks a person before it replaces the word file (%j)", async (answer, content) => {
    const terminal = inTerminal("words save list.csv --out list.csv");
    expect(await terminal.waitFor(PROMPT)).toMatch(DOUBT);
    expect(await terminal.press("\r", "y/N")).toContain("It is the word file itself.");
    terminal.type(answer);
    expect([await terminal.exit(), contentOf("list.csv")]).toEqual([0, content]);
  });
});

describe("in a terminal", () => {
  test("Enter goes on to the game, which does not repeat the doubt", async () => {
    const terminal = inTerminal("hangman --words list.csv");
    expect(await terminal.waitFor(PROMPT)).toMatch(/owl: Eule.*Line 5.*words save/s);
    await terminal.press("\r", "Guess a letter");
    expect(terminal.history.split(DOUBT)).toHaveLength(2);
  });

  test("a run with --json is asked nothing", async () => {
    const terminal = inTerminal("hangman --words list.csv --json");
    expect(await terminal.waitFor('"status"')).not.toContain("Is that right?");
  });

  test("the menu asks once, and keeps the reading even if the first game finds no word in it", async () => {
    const terminal = inTerminal("--words list.csv");
    await terminal.press("tiles\r", PROMPT);
    await terminal.press("one group\r1\r\r", /error: .*Press Enter to continue:\s*$/s);
    await terminal.press("\rhangman\r", "word 1 of 2");
  });

  test("a file that is chosen in the menu is asked about at once", async () => {
    const terminal = inTerminal("");
    await terminal.press(`more\rword file\r${pathOf("list.csv")}\r`, PROMPT);
    await terminal.press("other\r2\r1\r\r", "The games now use the 3 words");
    await terminal.press("hangman\r", "word 1 of 3");
  });

  test("a page is made from the chosen group", async () => {
    const terminal = inTerminal("page spell --words list.csv --out a.html");
    await terminal.waitFor(PROMPT);
    await terminal.press("one group\r1\r\r", "Wrote");
    expect(await terminal.exit()).toBe(0);
    run(["page", "spell", "--words", "list.csv", "--group", "week 1", "--out", "b.html"]);
    const [asked, flagged] = ["a.html", "b.html"].map((name) => /id="list".*/.exec(contentOf(name))[0]);
    expect(asked).toBe(flagged);
  });

  test.each([
    ["q\r", 0],
    ["\x04", 0],
    ["\x03", 130],
  ])("no sheet is written after %j", async (key, code) => {
    const terminal = inTerminal("sheet search --words list.csv --out a.html");
    await terminal.waitFor(PROMPT);
    await terminal.press(key, "Nothing was written.");
    expect([await terminal.exit(), existsSync(pathOf("a.html"))]).toEqual([code, false]);
  });

  test("a small terminal shows a page at a time", async () => {
    const terminal = inTerminal("hangman --words list.csv", { columns: 40, rows: 12 });
    expect(await terminal.waitFor(/Press Enter to continue:\s*$/)).toMatch(/1 doubt about list\.csv.*Line 5/s);
  });

  test("the full-screen game asks too, and plays the chosen reading", async () => {
    const terminal = inTerminal("hangman --words list.csv", {}, INK_BIN);
    expect(await terminal.waitFor("Continue")).toMatch(/owl: Eule.*Line 5.*words save/s);
    await terminal.press(`${KEYS.right}${KEYS.right}\r`, "Which group?");
    await terminal.press("1", "No doubts about list.csv");
    await terminal.press("\r", "word 1 of 2");
  });
});
