import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, join, posix } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { bundledGames } from "@wordgames/core";
import ts from "typescript";
import { describe, expect, onTestFinished, test } from "vitest";
import { ENTRIES } from "../packages/core/entries.ts";
import { bundle, WITHOUT_LAZY_PARTS } from "./support/bundle.mjs";
import { fromRoot } from "./support/wordgames.ts";

const read = (path: string) => readFileSync(fromRoot(path), "utf8");
const SUBPATHS = Object.keys(ENTRIES);
const specifierOf = (subpath: string) => posix.join("@wordgames/core", subpath);

const typesOf = (subpath: string) => fromRoot(`packages/core/dist/${subpath}/index.d.ts`);
/** Each entry point's package, the name of its report, and its types. */
const REPORTS = [
  ...SUBPATHS.map((subpath) => ["core", subpath === "." ? "index" : subpath.replace("/", "-"), typesOf(subpath)]),
  ...["index", "node"].map((name) => ["word-files", name, fromRoot(`packages/word-files/dist/${name}.d.ts`)]),
];
/** One compilation of every entry point serves all of the reports. */
let compilerState: CompilerState | undefined;

function apiReport(packageName: string, types: string) {
  const folder = mkdtempSync(join(tmpdir(), "wordgames-api-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  // `readWordFile` takes a URL, which the language itself lacks.
  const compilerOptions = { lib: ["es2023", "webworker"], types: [], module: "nodenext" };
  const config = ExtractorConfig.prepare({
    configObject: {
      projectFolder: fromRoot(`packages/${packageName}`),
      mainEntryPointFilePath: types,
      compiler: { overrideTsconfig: { files: REPORTS.map(([, , file]) => file), compilerOptions } },
      apiReport: { enabled: true, reportFileName: "report", reportFolder: folder, reportTempFolder: folder },
      newlineKind: "lf",
    },
    configObjectFullPath: undefined,
    packageJsonFullPath: fromRoot(`packages/${packageName}/package.json`),
  });
  compilerState ??= CompilerState.create(config);
  Extractor.invoke(config, {
    compilerState,
    localBuild: true,
    messageCallback: (message) => Object.assign(message, { handled: true }),
  });
  return readFileSync(join(folder, "report.api.md"), "utf8");
}

/** A sentence of the catalogue is its own comment. */
const withoutSentences = (report: string) => report.replace(/^export interface (\w*Messages|TitleParts) .*?^}/gms, "");

test.each(REPORTS)("the names in %s (%s) are the committed ones, each with a comment", async (folder, name, types) => {
  const report = apiReport(folder, types);
  await expect(report).toMatchFileSnapshot(fromRoot(`packages/${folder}/api/${name}.api.md`));
  expect(withoutSentences(report).match(/\(undocumented\).*\n.*/g)).toBeNull();
});

test("every subpath resolves, and no other file of the build does", () => {
  const { resolve } = createRequire(import.meta.url);
  const reachable = readdirSync(fromRoot("packages/core/dist"), { recursive: true, encoding: "utf8" })
    .filter((path) => basename(path) === "index.js")
    .map((path) => fromRoot(`packages/core/dist/${path}`));
  expect(SUBPATHS.map((subpath) => resolve(specifierOf(subpath))).sort()).toEqual(reachable.sort());
  expect(() => resolve("@wordgames/core/games/hangman")).toThrow();
});

describe("the examples in hover text", async () => {
  const MAIN_NAMES = `HangmanGame WordGuessGame Learndle TilesGame HiddenWord Player WordGenerator WordLength Series
    restore restoreGame defineGame parseWordList englishWords viewFromClues candidates suggest review selfplay
    coachPuzzle dailyPuzzle statistics puzzleCode parsePuzzleCode shareOf boardsOf keyboardOf mainMenu withMessages
    practice classReport`;
  const EXAMPLE = /@example\n(.*?)\*\/\s*(?:declare |static )*(?:function |class |const )?(\w+)/gs;
  /** An expression, and then a value as its comment. */
  const STATED_RESULT = /^(?!const )(.*); \/\/ ((?:["[{\d]|true$|false$).*)$/gm;

  const examples = readdirSync(fromRoot("packages/core/dist"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".d.ts"))
    .flatMap((file) => [...read(`packages/core/dist/${file}`).matchAll(EXAMPLE)])
    .map(([, text, name]) => [name, text.replace(/^ *\* ?/gm, "")]);
  const modules = {};
  for (const specifier of SUBPATHS.map(specifierOf)) modules[specifier] = await import(specifier);

  test("are there for the main names", () => {
    expect(examples.map(([name]) => name)).toEqual(expect.arrayContaining(MAIN_NAMES.split(/\s+/)));
  });

  test.each(examples.filter(([, code]) => code.match(STATED_RESULT)))("%s gives what it says", (_, code) => {
    const scope = Object.assign({ expect, modules }, ...Object.values(modules));
    const body = code
      .replace(/^import (.*) from (.*);/gm, "const $1 = modules[$2];")
      .replace(STATED_RESULT, "expect($1).toEqual($2);");
    new Function(...Object.keys(scope), `{ ${body} }`)(...Object.values(scope));
  });
});

/** The lines of code, not of types or comments, that spell out the name of a bundled game. */
function linesNamingAGame(code: string) {
  const source = ts.createSourceFile("file.ts", code, ts.ScriptTarget.Latest, true);
  const lines: string[] = [];
  const visit = (node: ts.Node) => {
    if (ts.isTypeNode(node)) return;
    // A shape of board may be called after the game that first had it, but any game can have it.
    const isShape = ts.isCaseClause(node) && node.parent.parent.expression.getText() === "board.shape";
    if (isShape) return node.statements.forEach(visit);
    if (ts.isStringLiteral(node) && bundledGames.some(({ name }) => name === node.text)) {
      const line = code.split("\n")[source.getLineAndCharacterOfPosition(node.getStart()).line];
      // "guess" is also the type of a command.
      if (node.text !== "guess" || !/\btype\b/.test(line)) lines.push(line.trim());
    }
    ts.forEachChild(node, visit);
  };
  visit(source);
  return lines;
}

test("nothing in core goes by a game's name, but its own folder, the catalogues and the schedules", () => {
  expect(linesNamingAGame('// "tiles"\nif (game === "guess") f();\nswitch (game) { case "tiles": }')).toHaveLength(2);
  const MAY_NAME_GAMES = /^(games\/.+\/|games\/catalogue\.ts$|messages\/|daily\/)|messages\.ts$|\.test\.ts$|\/test-/;
  const found = readdirSync(fromRoot("packages/core/src"), { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => path.endsWith(".ts") && !MAY_NAME_GAMES.test(path))
    .flatMap((path) => linesNamingAGame(read(`packages/core/src/${path}`)).map((line) => `${path}: ${line}`));
  expect(found).toEqual([]);
});

// The target is 80 kB, and docs/performance.md says why it is missed. This keeps the figure from growing unnoticed.
test("five-letter Tiles, with a series, its words and its dictionary, bundles to at most 92 kB", async () => {
  const code = await bundle(`
    import { Series } from "@wordgames/core";
    import { dictionary, words } from "@wordgames/core/en/5";
    export const series = new Series({ game: "tiles", words, dictionary });`);
  expect(gzipSync(code).length).toBeLessThanOrEqual(92_000);
});

test("HangmanGame alone bundles to under 6 kB, with no word data or parser", async () => {
  const code = await bundle('export { HangmanGame } from "@wordgames/core";');
  expect(gzipSync(code).length).toBeLessThan(6000);
  expect(code).not.toMatch(/avocado|phrases|Invalid type|Learndle/);
});

test("the word-file reader bundles to under 32 kB, before a file asks for one of its heavy readers", async () => {
  const code = await bundle('export { parseWordFile } from "@wordgames/word-files";', {
    plugins: [WITHOUT_LAZY_PARTS],
  });
  expect(gzipSync(code).length).toBeLessThan(32_000);
});

test("the library plays with nothing but the language's own globals", async () => {
  const program = `
    import { Series } from "@wordgames/core";
    import { englishWords } from "@wordgames/core/en";
    const series = new Series({ game: "guess", words: englishWords() });
    while (series.getSnapshot().phase === "playing") series.send(series.send("/hint").hint.guess);
    report(series.getSnapshot().round.view.status);`;
  const reported: string[] = [];
  runInNewContext(await bundle(program, { format: "iife" }), {
    console: undefined,
    report: (status) => reported.push(status),
  });
  expect(reported).toEqual(["won"]);
});
