import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { relative } from "node:path";
import { expect, test } from "vitest";
import { fromRoot, noticesFor } from "../scripts/bundling/notices.ts";

const fileOf = (id: string, from: string) => createRequire(from).resolve(id);
const packagesNamed = (files: string[]) => noticesFor(files).match(/(?<=^## )\S+(?= \d+\.\d+\.\d+$)/gm);
const WORD_FILES = fromRoot("packages/word-files/package.json");

test("names the packages inside jszip's browser build", () => {
  const jszip = fileOf("jszip/dist/jszip.min.js", fileOf("mammoth", WORD_FILES));
  expect(packagesNamed([jszip])).toEqual(expect.arrayContaining(["jszip", "pako", "lie", "immediate", "setimmediate"]));
});

test("names the packages inside csv-parse's browser build, which it does not depend on", () => {
  const browser = fileOf("csv-parse/browser/esm/sync", WORD_FILES);
  expect(packagesNamed([browser])).toEqual(["base64-js", "buffer", "csv-parse", "ieee754"]);
  expect(packagesNamed([fileOf("csv-parse/sync", WORD_FILES)])).toEqual(["csv-parse"]);
});

test("a package with no dependencies brings no other, by an absolute path or a relative one", () => {
  const fflate = fileOf("fflate", WORD_FILES);
  for (const path of [fflate, relative(".", fflate)]) expect(packagesNamed([path])).toEqual(["fflate"]);
});

test("has the notices of the words, unless the bundle has no words", () => {
  const files = [fromRoot("packages/languages/src/es/pack.ts")];
  for (const name of ["core", "languages"]) {
    const notice = readFileSync(fromRoot(`packages/${name}/NOTICE.md`), "utf8");
    expect(noticesFor(files)).toContain(notice);
    expect(noticesFor(files, { hasWords: false })).not.toContain(notice);
  }
});
