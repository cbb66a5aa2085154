import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { compile } from "./support/compile.ts";
import { fromRoot } from "./support/wordgames.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  "packages/core/README.md",
  ...readdirSync(fromRoot("docs"), { recursive: true, encoding: "utf8" }).flatMap((name) =>
    name.endsWith(".md") ? `docs/${name}` : [],
  ),
];
const read = (page: string) => readFileSync(fromRoot(page), "utf8");
const SAMPLES = PAGES.flatMap((page) =>
  Array.from(read(page).matchAll(/^```ts\n(.*?)^```/gms), ([, code], at) => [
    `${page.replace(/\W/g, "-")}-${at + 1}`,
    code,
  ]),
);
let compiled: ReturnType<typeof compile>;

beforeAll(() => {
  compiled = compile("samples", SAMPLES);
});

test("the samples compile", () => expect(compiled.errors).toBe(""));

test.each(SAMPLES)("the sample %s prints what its comments say", (name, code) => {
  const promised = Array.from(code.matchAll(/console\.log\(.*\); \/\/ (.*)/g), ([, line]) => `${line}\n`).join("");
  expect(promised).not.toBe("");
  expect(compiled.run(name)).toBe(promised);
});

test.each(PAGES)("every link in %s leads to a file", (page) => {
  const targets = Array.from(read(page).matchAll(/\]\((?!https?:)([^)#]+)/g), ([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(fromRoot(page)), target)))).toEqual([]);
});
