// `wordgames sheet`, as a teacher and a program run it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { useWordgames } from "./support/wordgames.ts";

const { run, runJson, write, options } = useWordgames();
const read = (name: string) => readFileSync(join(options().cwd, name), "utf8");
const LIST = "otter: floats\nheron: waits\nstoat: hunts\nice cream: melts\nFebruary: a month\n";

test("a sheet is named for its list, and the seed that is shown makes it again", () => {
  write("week 1.txt", `${LIST}zorblat\n`);
  const args = ["sheet", "crossword", "--words", "week 1.txt", "--out"];
  const { stdout, stderr } = run([...args, "a.html"]);
  expect(stdout).toContain("1 page for pupils, then 1 page of answers.");
  expect(stderr).toContain("note: Left out, with no clue: zorblat.\n");
  expect(read("a.html")).toContain("<title>week 1</title>");
  run([...args, "b.html", "--seed", /seed (\w+)\./.exec(stdout)[1]]);
  expect(read("b.html")).toBe(read("a.html"));
});

test("--json gives the very grids that are printed, a line for each", () => {
  write("list.txt", LIST);
  const command = "sheet search --words list.txt --seed 7 --copies 2";
  const layouts = runJson(command);
  expect(layouts.map((layout) => Object.keys(layout).sort().join())).toEqual(
    Array(2).fill("entries,grid,height,unplaced,width"),
  );
  run(`${command} --lower-case --ui-lang de --out s.html`);
  const grids = read("s.html").match(/<g lang.*?<\/g>/gs);
  const letters = layouts.map(({ grid }) => grid.flat().join(""));
  expect(grids.map((grid) => grid.replace(/<[^>]*>|\s/g, ""))).toEqual([...letters, ...letters]);
});

test("a plain list is laid out whole, for a program or on the screen", () => {
  write("plain.txt", "otter\nzorblat\nheron\n");
  const [{ entries, unplaced }] = runJson("sheet crossword --words plain.txt");
  expect([entries.length, unplaced]).toEqual([3, []]);
  const { stdout } = run("sheet crossword --words plain.txt --seed 1");
  expect(stdout).toMatch(/z {2}o {2}r {2}b|o {2}t {2}t {2}e|h {2}e {2}r {2}o/);
  expect(stdout).toContain("--seed 1 --out FILE.html");
});

test("the sentences follow the settings and the words their own language, but a program gets no settings", () => {
  run("settings ui-lang fr");
  write("list.txt", "ılık\nizmir\naa\n");
  const command = "sheet unscramble --words list.txt --lang tr";
  expect(run(`${command} --out s.html`).stderr).toContain("Mots écartés");
  expect(read("s.html")).toMatch(/<html lang="fr.*Remets les lettres.*lang="tr" dir="auto".*İ/s);
  expect(run(`${command} --json`).stderr).toContain("Left out");
});

test("a theme is a list too", () => {
  expect(run("sheet spell --theme kitchen --out s.html").status).toBe(0);
  expect(read("s.html")).toContain("<title>Kitchen</title>");
});

test.each([
  ["crossword --out s.html", "Give a list with --words"],
  ["crossword --words list.txt --out list.txt", "--out must end in .html"],
  ["crossword --words list.txt --directions hard", "has no option --directions"],
  ["spell --words list.txt --copies 41 --out s.html", "from 1 to 40."],
  ["spell --words list.txt --copies 0 --out s.html", "from 1 to 40."],
  ["search --theme nothing --out s.html", "There is no theme"],
  ["search --theme kitchen --group 1", "needs --words"],
])("sheet %s is refused, and changes no file", (args, message) => {
  write("list.txt", LIST);
  write("s.html", "old");
  const { status, stderr } = run(`sheet ${args}`);
  expect(stderr).toContain(message);
  expect([status, read("list.txt"), read("s.html")]).toEqual([2, LIST, "old"]);
});
