import { describe, expect, test } from "vitest";
import { exportFile, parseExportFile } from "./export-file.ts";
import text from "./fixtures/export-1.json?raw";
import { loadRecord } from "./stored-record.ts";

const changed = (change: object) => JSON.stringify({ ...JSON.parse(text), ...change });

describe("an export file", () => {
  test("of version 1 opens whole, and is written again as it was", () => {
    const { records, readList, unreadable } = parseExportFile(`\ufeff${text}`);
    const games = records.map((record) => loadRecord(record, readList));
    expect(games.map(({ player, result, words }) => [player, result.secret, result.status, words.length])).toEqual([
      ["Zoë", "goose", "won", 50],
      ["Zoë", "opponent", "lost", 3770],
      ["Zoë", "goose", "lost", 50],
    ]);
    expect(unreadable).toBe(0);
    expect(JSON.parse(exportFile(records, readList))).toEqual(JSON.parse(text));
  });

  test("that is a backup gives back what else it holds, and is refused if any of it has changed", () => {
    const { records, readList } = parseExportFile(text);
    const backup = exportFile(records, readList, { look: "dark" });
    expect(parseExportFile(backup)).toMatchObject({ records, more: { look: "dark" } });
    for (const word of ["dark", "goose", "tractor"])
      expect(parseExportFile(backup.replace(word, "x")).kind).toBe("damaged");
    expect(parseExportFile(backup.replace(/"checksum":"\w+",/, "").replace("dark", "x")).kind).toBe("export");
  });

  test("keeps its good games when others, or its lists, are bad", () => {
    const [first, second] = JSON.parse(text).records;
    const found = parseExportFile(changed({ records: [null, first, { ...second, format: 9 }], lists: { a: [1] } }));
    expect(found).toMatchObject({ records: [first], unreadable: 2 });
    expect(["a", "constructor", first.lists.words].map(found.readList)).toEqual([undefined, undefined, undefined]);
  });

  test.each([
    ["newer", changed({ version: 2, records: "laid out anew" })],
    ["damaged", text.slice(0, 500)],
    ["damaged", changed({ records: {} })],
    ["other", "null"],
    ["other", ""],
    ["other", '{ "records": [] }'],
  ])("is told from text that is %s (%#)", (kind, other) => {
    expect(parseExportFile(other)).toEqual({ kind });
  });
});
