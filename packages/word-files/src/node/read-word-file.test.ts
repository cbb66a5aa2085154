import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, truncateSync, unlinkSync, writeFileSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Series, WordGenerator } from "@wordgames/core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { WordFileError } from "../errors.ts";
import { MAX_BYTES } from "../limits.ts";
import { readWordFile } from "./read-word-file.ts";

const folder = mkdtempSync(join(tmpdir(), "word-files-"));
afterAll(() => rmSync(folder, { recursive: true }));

function saved(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

function tooLarge() {
  const path = saved("large.txt", "otter");
  truncateSync(path, MAX_BYTES + 1);
  return path;
}

test("a file is named by a path, a file URL or the text of one", async () => {
  const path = saved("my words #1.txt", "Otter");
  for (const file of [path, pathToFileURL(path), pathToFileURL(path).href]) {
    expect(new WordGenerator(await readWordFile(file)).getWord()).toBe("otter");
  }
});

test("a series plays a file in its language, with its clues and capitals", async () => {
  const words = await readWordFile(saved("de.csv", "Deutsch,English\nKäse,cheese"));
  const series = new Series({ game: "spell", words });
  expect(series.getSnapshot().round).toMatchObject({ question: "cheese", view: { lang: "de" } });
  expect(series.send("Käse").round.outcome.written).toBe("Käse");
});

test("a file of exactly the limit is read", async () => {
  expect((await readWordFile(saved("full.txt", "otter".padEnd(MAX_BYTES)))).words).toEqual(["otter"]);
});

test.each([
  [() => join(folder, "gone\x1b[2J.txt"), "cannot-open", 'gone\ufffd[2J.txt" does not exist'],
  [() => folder, "cannot-open", "is a folder"],
  [() => saved("empty.txt", ""), "unreadable", "has no words"],
  [() => saved("digits.txt", "\n12\n34"), "unreadable", "has no words that can be played"],
  [tooLarge, "unreadable", "is larger than 16 MB"],
])("an unusable path is a WordFileError that says why (%#)", async (path, code, message) => {
  const error = await readWordFile(path()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(WordFileError);
  expect(error).toMatchObject({ code, message: expect.stringContaining(message) });
});

test("the system's error is kept as the cause", async () => {
  await expect(readWordFile(join(folder, "gone.txt"))).rejects.toMatchObject({ cause: { code: "ENOENT" } });
});

test.each([undefined, 3, new URL("data:,otter")])("%s is a TypeError, since it names no file", async (file) => {
  await expect(readWordFile(file)).rejects.toThrow(/must be of (type string|scheme file)/);
});

describe.runIf(process.platform !== "win32")("a pipe", () => {
  function piped(name, content) {
    const path = join(folder, name);
    execFileSync("mkfifo", [path]);
    // `rmSync` would look at the pipe. After that, Node 20 stops following symbolic links until it looks at a file, so
    // the next test file in this process could load two copies of a library such as React.
    onTestFinished(() => unlinkSync(path));
    // The reader may close its end first.
    writeFile(path, content).catch(() => {});
    return readWordFile(path);
  }

  test("is read to its end", async () => {
    expect((await piped("short", `${"otter\n".repeat(50_000)}heron`)).words).toEqual(["otter", "heron"]);
  });

  test("is read no further than the limit", async () => {
    function* endless() {
      for (;;) yield "otter\n".repeat(10_000);
    }
    await expect(piped("endless", endless())).rejects.toThrow("is larger than 16 MB");
  });
});
