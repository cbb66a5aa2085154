// `wordgames page`, and result codes in `wordgames import`. The page itself is played in end-to-end/teacher.test.ts.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pageWordsLoader } from "@wordgames/application/page-words";
import { spelledCode } from "@wordgames/application/testing/class";
import { unpackAssignment } from "@wordgames/core/classroom";
import { LANGUAGES } from "@wordgames/languages";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { useWordgames } from "./support/wordgames.ts";

const { run, runJson, write, options } = useWordgames();
const pathOf = (name: string) => join(options().cwd, name);
const listIn = (name: string) =>
  unpackAssignment(/<script id="list"[^>]*>(.*?)</.exec(readFileSync(pathOf(name), "utf8"))[1]).assignment;

describe("page", () => {
  test.each(LANGUAGES)("of 20 words in $name is under 500 kB, has its licences, and shows no word", ({ lang }) => {
    const words = [..."abcdefghijklmnopqrst"].map((letter) => `quokka${letter}`);
    write("Week 3.txt", words.map((word) => `${word}: a small marsupial of the kind ${word.at(-1)}`).join("\n"));
    const { stdout, status } = run(["page", "spell", "--words", "Week 3.txt", "--out", "week.html", "--ui-lang", lang]);
    expect([stdout, status]).toEqual(["Wrote week.html: Spell, with 20 of the list's 20 words.\n", 0]);
    const page = readFileSync(pathOf("week.html"));
    expect(page.length).toBeLessThan(500_000);
    expect(page.toString()).not.toMatch(/quokka|marsupial/);
    for (const name of ["wordgames", "preact", "idb", "fflate", "valibot"])
      expect(page.includes(`## ${name}`)).toBe(true);
    expect(page.includes(`class="not-started" lang="${lang}"`)).toBe(true);
    expect(listIn("week.html")).toMatchObject({ game: "spell", listName: "Week 3", figure: "snowman" });
  });

  test.each(LANGUAGES)(
    "of a grid in $name is under 500 kB, and has only the excluded words of a filler",
    async ({ lang }) => {
      write("list.txt", [..."abcdefghijklmnopqrst"].map((letter) => `quokka${letter}: a small marsupial`).join("\n"));
      const [crossword, search] = ["crossword", "search"].map((game) => {
        run(`page ${game} --words list.txt --out a.html --lang ${lang} --ui-lang ${lang}`);
        expect(readFileSync(pathOf("a.html")).length).toBeLessThan(500_000);
        return /<script id="words"[^>]*>(.*?)</.exec(readFileSync(pathOf("a.html"), "utf8"))?.[1];
      });
      const pack = await pageWordsLoader(search)(lang, {});
      expect([crossword, pack.dictionary(5)]).toEqual([undefined, undefined]);
      expect(pack.excluded().length).toBeGreaterThan(50);
    },
  );

  test("of a crossword gets definitions for plain words, and names those that it cannot use or join", () => {
    write("list.txt", "river: mine\nHouse\nzzyzx\nmy: of me\ni: a pronoun\nheart");
    const { stdout, stderr } = run("page crossword --words list.txt --out a.html");
    expect(stdout).toContain("with 4 of the list's 6 words");
    for (const note of ["definitions: House, heart.", "no clue: zzyzx.", '"i" is left out', "afterwards: my."])
      expect(stderr).toContain(note);
    expect(listIn("a.html").words.map(({ clue }) => clue)).toEqual([
      "mine",
      expect.any(String),
      "of me",
      expect.any(String),
    ]);
    run("page search --words list.txt --out a.html --directions hard --clues");
    expect(listIn("a.html")).toMatchObject({ directions: "hard", cluesOnly: true, words: { length: 4 } });
  });

  test("holds what was chosen, and only the words that suit", () => {
    write("mots.csv", "word,clue\nÉlève,a pupil\nmère,a mother\nlivre,a book\nà côté,beside");
    run("page tiles --words mots.csv --out a.html --lang fr");
    expect(listIn("a.html").words.map(({ word }) => word)).toEqual(["Élève", "mère", "livre"]);
    run("page tiles --words mots.csv --out b.html --lang fr --length 4 --hard --figure flower --name Famille");
    expect(listIn("b.html")).toMatchObject({
      words: [{ word: "mère", clue: "a mother" }],
      lang: "fr",
      hard: true,
      figure: "flower",
      listName: "Famille",
    });
  });

  test("is the same hand-out when it is made again, and a new test under another name", () => {
    const handOutOf = (list: string, more = "") => {
      write("list.txt", list);
      run(`page spell --words list.txt --out a.html${more}`);
      return listIn("a.html").handOut;
    };
    const first = handOutOf("cat: purs\ndog: barks");
    expect(first).toMatch(/^\w{12}$/);
    expect(handOutOf("cat: purrs\ndog: barks")).toBe(first);
    expect(handOutOf("cat: purrs\ndog: barks", " --name Retest")).not.toBe(first);
  });

  test("with --scorm is a zip of the same page and its manifest", () => {
    write("list.txt", "cat: purrs");
    const args = ["page", "spell", "--words", "list.txt", "--name", "Cats & <dogs>\uffff"];
    expect(run([...args, "--scorm", "--out", "a.zip"]).stdout).toContain("Wrote a.zip");
    run([...args, "--out", "a.html"]);
    const files = unzipSync(readFileSync(pathOf("a.zip")));
    expect(Object.keys(files)).toEqual(["imsmanifest.xml", "index.html"]);
    expect(strFromU8(files["index.html"])).toBe(readFileSync(pathOf("a.html"), "utf8"));
    expect(strFromU8(files["imsmanifest.xml"])).toContain("<title>Cats &#38; &#60;dogs&#62;</title>");
  });

  test.each([
    ["spell --scorm --out a.html", "must end in .zip"],
    ["tiles --out a.html", "No word in this list works for Tiles"],
    ["spell --out list.txt", "must end in .html"],
    ["spell --out a.html --hard", "Spell has no option --hard"],
    ["tiles --out a.html --strict", "Tiles has no option --strict"],
    ["crossword --out a.html --clues", "Crossword has no option --clues"],
    ["spell --out a.html --directions easy", "Spell has no option --directions"],
    ["spell --out nowhere/a.html", "its folder does not exist"],
    ["spell", "--out"],
  ])("%s is refused, and nothing is written", (args, message) => {
    write("list.txt", "cat\ndog");
    const { stderr, status } = run(`page ${args} --words list.txt`);
    expect(stderr).toContain(message);
    expect(status).not.toBe(0);
    expect([existsSync(pathOf("a.html")), readFileSync(pathOf("list.txt"), "utf8")]).toEqual([false, "cat\ndog"]);
  });
});

describe("import", () => {
  const words = ["February", "rhythm", "island"];

  test("counts each result code of a form's export once, and names a damaged one", () => {
    const [early, whole, sam] = [
      spelledCode("Zoë", words, { games: 1 }),
      spelledCode("Zoë", words),
      spelledCode("Sam", words, { missed: ["rhythm"] }),
    ];
    const cut = spelledCode("Ann", words).slice(0, 40);
    const rows = ["Name\tCode", `Zoë\t${early}`, `Zoë\t${whole}`, `Sam\t${sam}`, `Sam\t${sam}`, `Ann\t${cut}`];
    writeFileSync(pathOf("form.csv"), `\ufeff${rows.join("\r\n")}`, "utf16le");
    const first = run("import form.csv --json");
    expect(JSON.parse(first.stdout)).toMatchObject({ added: 6, alreadyThere: 0 });
    expect(first.stderr).toContain(`"form.csv": The code ${cut.slice(0, 12)}... on line 6 is damaged`);
    expect(first.stderr).toContain("cannot stop a pupil from cheating");
    expect(runJson("import form.csv")).toMatchObject([{ added: 0, alreadyThere: 6 }]);
    const [{ players, words: hardest }] = runJson("report");
    expect(players).toMatchObject([
      { player: "Sam", played: 3, won: 2 },
      { player: "Zoë", played: 3, won: 3 },
    ]);
    expect(hardest[0]).toMatchObject({ word: "rhythm", missed: 1 });
  });

  test.each([
    [spelledCode("Sam", words).replace("WGR2", "WGR3"), "newer version"],
    ["Dear Ms Lee, I forgot my code.", "has no games in it"],
    ["PK\x03\x04 and no more", "archive is damaged"],
  ])("of a file with nothing to add fails, and says why (%#)", (text, message) => {
    write("mail.txt", text);
    const { stderr, status } = run("import mail.txt");
    expect(stderr).toContain(message);
    expect(status).not.toBe(0);
  });
});
