import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { fromRoot } from "./support/wordgames.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "packages/core/README.md",
  ...readdirSync(fromRoot("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const read = (page: string) => readFileSync(fromRoot(page), "utf8");
const SAMPLES = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(/^```ts\n(.*?)^```/gms), ([, code], at) => [
    `${page.replace(/\W/g, "-")}-${at + 1}`,
    code,
  ]),
);
// Inside this package, so that the samples find the built library by its name.
const FOLDER = fromRoot("checks/dist/samples");

beforeAll(() => {
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER, { recursive: true });
  for (const [name, code] of SAMPLES) writeFileSync(join(FOLDER, `${name}.ts`), code);
  const compilerOptions = { strict: true, module: "nodenext", target: "es2023", types: [], lib: ["es2023", "dom"] };
  writeFileSync(join(FOLDER, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const tsc = spawnSync(process.execPath, [fromRoot("node_modules/typescript/bin/tsc"), "-p", FOLDER], {
    encoding: "utf8",
  });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});

test.each(SAMPLES)("the sample %s prints what its comments say", (name, code) => {
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`).join("");
  expect(promised).not.toBe("");
  expect(execFileSync(process.execPath, [join(FOLDER, `${name}.js`)], { encoding: "utf8", env: {} })).toBe(promised);
});

test.each(PAGES)("every link in %s leads to a file", (page) => {
  const targets = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]+)/g), ([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(fromRoot(page)), target)))).toEqual([]);
});
