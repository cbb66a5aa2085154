// What was written against the first release still works. The fixtures were recorded from a build of commit fc055ea.
import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { compile } from "../support/compile.ts";
import { fromRoot, TEXT_BIN } from "../support/wordgames.ts";
import { record, SESSIONS } from "./transcripts.mjs";

const read = (name: string) => readFileSync(fromRoot(`checks/compatibility/${name}`), "utf8");

describe("a program that uses every released name", () => {
  let compiled: ReturnType<typeof compile>;
  beforeAll(() => {
    compiled = compile("released", [["program", read("program.ts")]]);
  });

  test("compiles", () => expect(compiled.errors).toBe(""));

  test("prints what it printed then", () => expect(compiled.run("program")).toBe(read("fixtures/program.txt")));
});

const SENTENCES = new Set(["message", "reason", "notes"]);
const TIMES = new Set(["seconds"]);

/** What a program may rely on: a sentence may be reworded, and a time will differ. */
function promised(value: unknown, field = "") {
  if (Array.isArray(value)) return value.map((item) => promised(item, field));
  if (value === null) return value;
  if (typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, promised(item, name)]));
  }
  if (SENTENCES.has(field)) return expect.stringMatching(/\S/);
  return TIMES.has(field) ? expect.any(Number) : value;
}

const RECORDED = read("fixtures/transcripts.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(Object.entries(SESSIONS))("the JSON lines of %s have at least their released fields", (session, runs) => {
  const recorded = RECORDED.filter((run) => run.session === session);
  expect(record(TEXT_BIN, runs).map((run) => ({ session, ...run }))).toMatchObject(promised(recorded));
});
