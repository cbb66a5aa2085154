// Programs written against the releases fc055ea and faf524d still compile, and print what they printed then.
import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { compile } from "../support/compile.ts";
import { fromRoot } from "../support/wordgames.ts";
import { importEveryName } from "./released-names.ts";

const read = (name: string) => readFileSync(fromRoot(`checks/compatibility/${name}`), "utf8");

let compiled: ReturnType<typeof compile>;

beforeAll(() => {
  const kept = ["first-program", "second-program", "second-messages"].map((name) => [name, read(`${name}.ts`)]);
  compiled = compile("compatibility", [
    ...kept,
    ["imports", importEveryName("@wordgames") + importEveryName("wordgames")],
  ]);
});

test("the programs compile", () => expect(compiled.errors).toBe(""));

test.each([
  ["first-program", "program.txt"],
  ["second-program", "second/program.txt"],
])("%s prints what it printed then", (name, printed) => expect(compiled.run(name)).toBe(read(`fixtures/${printed}`)));

test("every released subpath has its released values", () => expect(compiled.run("imports")).toBe(""));
