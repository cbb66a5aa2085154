import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { FOLDERS, readData } from "./data-files.ts";

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8");
const lastLine = (text: string) => text.trimEnd().split("\n").at(-1) as string;

describe.each(FOLDERS)("the built %s", (folder) => {
  test("gives a page its own language alone, with each dictionary in a later file", async () => {
    const { outputFiles } = await build({
      stdin: {
        contents: `export * from "@wordgames/languages/${folder}";`,
        resolveDir: fileURLToPath(new URL("..", import.meta.url)),
      },
      bundle: true,
      splitting: true,
      format: "esm",
      charset: "utf8",
      outdir: "page",
      write: false,
    });
    const page = outputFiles.map(({ text }) => text).join();
    const entry = outputFiles.find(({ path }) => path.endsWith("stdin.js"))?.text;
    const inPage = FOLDERS.filter((other) => page.includes(lastLine(readData(other, "definitions/normal.txt"))));
    const guesses = readData(folder, "dictionary/5.txt").split("\n").slice(0, 20).join("\\n");
    expect(inPage).toEqual([folder]);
    expect(page).toContain(guesses);
    expect(entry).not.toContain(guesses);
  });

  test("has the dictionaries that were asked for, frozen, and none of other lengths", async () => {
    const { pack } = await import(`../dist/${folder}/pack.js`);
    const five = await pack.withDictionaries([5, 7]);
    expect(five.dictionary(5).at(-1)).toBe(lastLine(readData(folder, "dictionary/5.txt")));
    expect(Object.isFrozen(five.dictionary(5))).toBe(true);
    expect([pack.dictionary(5), five.dictionary(4), five.dictionary(7)]).toEqual([undefined, undefined, undefined]);
    expect((await five.withDictionaries()).dictionary(5)).toBe(five.dictionary(5));
  });
});

test("ships the notice and every licence", () => {
  expect(read("dist/NOTICE.md")).toBe(read("NOTICE.md"));
  const named = new Set(read("NOTICE.md").match(/(?<=licences\/)[\w.-]+\.txt/g));
  expect(new Set(readdirSync(new URL("../dist/licences", import.meta.url)))).toEqual(named);
});

test.each(["es", "fr", "pt"])("keeps the notice of dictionary-%s as its makers wrote it", (folder) => {
  const published = read(`node_modules/dictionary-${folder}/license`).replaceAll("\r\n", "\n");
  expect(read(`licences/dictionary-${folder}.txt`)).toBe(published);
});
