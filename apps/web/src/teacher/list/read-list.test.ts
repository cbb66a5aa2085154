import { expect, test } from "vitest";
import { readList } from "./read-list.ts";

test.each([
  [undefined, "Windows-1252", "èlovìk"],
  ["cs", "Windows-1250", "člověk"],
])("with the language %s, the reading says that %s was assumed", async (lang, encoding, word) => {
  const { reading, list } = await readList(Buffer.from("èlovìk", "latin1"), "a.txt", { lang }, { usualLang: "en" });
  expect(reading.notes).toEqual([expect.stringContaining(`read as ${encoding}`)]);
  expect(list.rows[0].word).toBe(word);
});
