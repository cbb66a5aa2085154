import { expect, test } from "vitest";
import { useWordgames } from "./support/wordgames.ts";

const { run, runJson, write } = useWordgames();

const LIST = "Otter: It floats on its back\nheron: A tall grey bird\nsea horse: A fish that stands up";
const nameOf = ({ row, column }) => `${String.fromCharCode(97 + column)}${row + 1}`;

/** The lines that solve a seeded game, which giving up a copy of it shows. */
function solution(args: string) {
  const { entries } = runJson(`${args} --no-save`, "/quit").at(-1);
  return entries.map(({ id, word, squares }) => (id ? `${id} ${word}` : `${word} ${nameOf(squares[0])}`));
}

test("a crossword is printed with its numbers and clues, and marks need no colour", () => {
  write("list.txt", "otter: It floats");
  const [line] = solution("crossword --words list.txt");
  const { stdout } = run("crossword --words list.txt", line.replace("otter", "oxter"), "/check", "/hint");
  expect(stdout).toMatch(/ 1_ +_ +_ +_ +_\n\n {2}0 of 1 word filled in\n {2}Across\n {3}1\. It floats \(5\)\n/);
  expect(stdout).toMatch(/1=O +!X +=T +=E +=R\n\n.*\(= right, ! wrong\)/);
  expect(stdout).toMatch(/1O +\*T +T +E +R\n.*You got the word!/s);
});

test("a word search names its rows and columns, and brackets what is found", () => {
  write("list.txt", LIST);
  const args = "search --words list.txt --seed 1 --directions easy";
  const { stdout } = run(args, solution(args)[0]);
  expect(stdout).toMatch(/^ {3}a {2}b {2}c.*\n 1 [A-Z] {2}[A-Z]/m);
  expect(
    stdout
      .match(/\[[A-Z]\]/g)
      .toSorted()
      .join(""),
  ).toBe("[E][H][N][O][R]");
  expect(stdout).toContain("1 of 3 words found. Still to find:\n  otter, sea horse\n");
});

test.each(["crossword", "search --clues"])(
  "%s is resumed without its file, counted, and shared with its clues",
  (game) => {
    write("list.txt", LIST);
    const args = `${game} --words list.txt --seed 1`;
    const [first, ...rest] = solution(args);
    expect(run(args, first).stdout).toContain("Your game is saved.");
    write("list.txt", "newt: Lives in a pond");
    const { stdout } = run("resume", ...rest);
    expect(stdout).toMatch(/A fish that stands up \(3,5\).*You got all 3 words!/s);
    expect(run("stats").stdout).toMatch(/Won +1 \(100%\).*Words with help in each win/s);

    const [, code] = /--puzzle (\w+)/.exec(stdout);
    const friend = run(`--puzzle ${code} --player Kim`, first, "/quit").stdout;
    expect(friend).toMatch(/A tall grey bird.*You .*Your friend.*1 of 3 words .*3 of 3 words/s);
    const [, reply] = /--puzzle (\w+)/.exec(friend);
    expect(run(`--puzzle ${reply}`).stdout).toMatch(
      /You have played this puzzle already.*3 of 3 words .*1 of 3 words/s,
    );
  },
);

test("the words that a crossword missed are practised, with their clues", () => {
  write("list.txt", LIST);
  const args = "crossword --words list.txt --seed 1";
  run(args, ...solution(args).filter((line) => !line.includes("otter")), "/quit");
  expect(runJson("spell --practise")).toMatchObject([{ question: "It floats on its back" }]);
});

test("a program is told on standard error which words are left out", () => {
  write("list.txt", `${LIST}\njiffy: A moment\nqqqq`);
  expect(run("crossword --words list.txt --json").stderr).toMatch(/no clue: qqqq\.\n.*no place in the grid: jiffy\./);
});

test.each(["es", "fr", "de", "pt-BR"])("the bundled words of %s make both games, in its own sentences", (lang) => {
  for (const game of ["crossword", "search", "search --clues --directions hard"]) {
    const args = `${game} --lang ${lang} --seed 1`;
    expect(run(`${args} --ui-lang ${lang}`, ...solution(args)).stdout).toMatch(/: 10 (de|von|mots sur) 10/);
  }
});

test("a direction may be named in the player's language", () => {
  write("list.txt", "otter: Schwimmt");
  expect(run("crossword --words list.txt --ui-lang de", "1w otter").stdout).toContain("Du hast das Wort geschafft!");
});
