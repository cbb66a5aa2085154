import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DataError, UsageError } from "@wordgames/application";
import { InvalidArgumentError } from "commander";
import { afterAll, expect, test } from "vitest";
import { langOption } from "../cli/options.ts";
import { readCommandFile, startNotes } from "./read-command-file.ts";

const folder = mkdtempSync(join(tmpdir(), "word-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test("a file that cannot be used is a DataError, and a group that it lacks is a UsageError", async () => {
  await expect(readCommandFile(join(folder, "gone.txt"))).rejects.toThrow(DataError);
  await expect(readCommandFile(saved("empty.txt", ""))).rejects.toThrow(DataError);
  await expect(readCommandFile(saved("one.txt", "otter"), { group: "2" })).rejects.toThrow(UsageError);
});

test("a file that cannot be opened is reported in the player's language", async () => {
  await expect(readCommandFile(folder, { uiLang: "de" })).rejects.toThrow("ist ein Ordner");
});

test("a malformed language is wrong usage", () => {
  expect(() => langOption().parseArg("?", undefined)).toThrow(InvalidArgumentError);
});

test("a game starts with one line for the skipped entries, and the note on phrases", async () => {
  const file = await readCommandFile(saved("a.txt", "otter\nb4\nwater vole\n??"));
  expect(startNotes(file, "my list\x07.txt")).toEqual([
    'Skipped 2 entries in the word file. To see why: wordgames words check "my list\ufffd.txt"',
    expect.stringContaining("--phrases"),
  ]);
  expect(startNotes(await readCommandFile(saved("a.txt", "otter\notter")), "a.txt")).toEqual([]);
});
