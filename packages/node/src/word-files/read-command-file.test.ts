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

test("a game starts with one line for the skipped entries, and then the doubts", async () => {
  const file = await readCommandFile(saved("a.csv", "word,clue\notter,floats\nheron,wades\nvole,digs\nstoat,\n42,x"));
  expect(startNotes(file, { words: "my $list\x07.csv", wordColumn: "1" })).toEqual([
    'Skipped 1 entry in the word file. To see why: wordgames words check "my \\$list\ufffd.csv" --word-column 1',
    expect.stringContaining('Line 5 ("stoat")'),
  ]);
  expect(startNotes(await readCommandFile(saved("a.txt", "otter\notter")), { words: "a.txt" })).toEqual([]);
});
