import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { fromRoot, useWordgames } from "./support/wordgames.ts";

const { run } = useWordgames();
const read = (path: string) => readFileSync(fromRoot(path), "utf8");
const { version } = JSON.parse(read("package.json"));

test("every package, --version and the README's tarball have the repository's version", () => {
  const folders = ["apps", "packages"].flatMap((top) => readdirSync(fromRoot(top)).map((name) => `${top}/${name}`));
  expect(folders.filter((folder) => JSON.parse(read(`${folder}/package.json`)).version !== version)).toEqual([]);
  expect(run("--version").stdout).toBe(`${version}\n`);
  expect(read("README.md")).toContain(`wordgames-core-${version}.tgz`);
});
