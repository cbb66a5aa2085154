import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { workspaceProject } from "./support/compile.ts";
import { compileSamples, PAGES, readPage, SAMPLES } from "./support/manual.ts";
import { fromRoot } from "./support/wordgames.ts";

let compiled: ReturnType<typeof compileSamples>;

beforeAll(() => {
  compiled = compileSamples(workspaceProject("manual"));
});

test("the samples compile", () => expect(compiled.errors).toBe(""));

test.each(SAMPLES)("the sample $name prints what its comments say", ({ name, promised }) => {
  expect(promised).not.toBe("");
  expect(compiled.run(name)).toBe(promised);
});

test.each(PAGES)("every link in %s leads to a file", (page) => {
  const targets = Array.from(readPage(page).matchAll(/\]\((?!https?:)([^)#]+)/g), ([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(fromRoot(page)), target)))).toEqual([]);
});
