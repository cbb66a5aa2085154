// Programs written against the releases fc055ea and faf524d still compile, and print what they printed then.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { compile } from "../support/compile.ts";
import { fromRoot } from "../support/wordgames.ts";

const read = (name: string) => readFileSync(fromRoot(`checks/compatibility/${name}`), "utf8");

/** Each subpath of the second release, with its names. The first release had none that the second lacked. */
const NAMES = Object.entries<{ values: string; types: string }>(JSON.parse(read("fixtures/second/names.json")));

/** A project that installs the repository gets the same modules as `wordgames/...`, but for the apps' own texts. */
const NAMES_FROM_GIT = NAMES.flatMap(([subpath, names]) =>
  subpath.includes("/texts/") ? [] : [[subpath.slice(1), names] as const],
);

/** A program that imports every name, and prints each value that is undefined. */
const IMPORTS = [...NAMES, ...NAMES_FROM_GIT].flatMap(([subpath, { values, types }], at) => [
  `import * as module${at} from "${subpath}";`,
  ...(types.match(/\w+/g) ?? []).map((name) => `import type { ${name} as ${name}${at} } from "${subpath}";`),
  ...values.split(" ").map((name) => `if (module${at}.${name} === undefined) console.log("${subpath} ${name}");`),
]);

let compiled: ReturnType<typeof compile>;

beforeAll(() => {
  const kept = ["first-program", "second-program", "second-messages"].map((name) => [name, read(`${name}.ts`)]);
  compiled = compile("compatibility", [...kept, ["imports", IMPORTS.join("\n")]]);
});

test("the programs compile", () => expect(compiled.errors).toBe(""));

test.each([
  ["first-program", "program.txt"],
  ["second-program", "second/program.txt"],
])("%s prints what it printed then", (name, printed) => expect(compiled.run(name)).toBe(read(`fixtures/${printed}`)));

test("every released subpath has its released values", () => expect(compiled.run("imports")).toBe(""));
