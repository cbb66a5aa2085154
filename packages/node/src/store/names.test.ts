import { expect, test } from "vitest";
import { digest, playerFolderName } from "./names.ts";

test("folders keep the names that they have on players' disks", () => {
  expect(["player", "Zoë", "李", "../../x"].map(playerFolderName)).toMatchInlineSnapshot(`
    [
      "player-10875d1d1b8e1263",
      "zoe-c7b9e6540ca65b0c",
      "player-22a137b52392bbe1",
      "x-be6af075d6d9f716",
    ]
  `);
});

test("every change of one bit, and every cut, gives another digest", () => {
  const bytes = Buffer.from(JSON.stringify(Array(100).fill("aaaaa")));
  const changed = [...bytes].flatMap((byte, at) => [
    bytes.subarray(0, at),
    ...[1, 2, 4, 8, 16, 32, 64, 128].map((bit) => bytes.with(at, byte ^ bit)),
  ]);
  expect(new Set([bytes, ...changed].map(digest)).size).toBe(changed.length + 1);
});
