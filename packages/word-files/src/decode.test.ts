import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { read } from "./fixtures/samples.ts";

const FRENCH = ["œuf", "élève", "aujourd'hui"];
const RUSSIAN = ["выдра", "цапля"];

test.each([
  ["UTF-8", false, FRENCH],
  ["UTF-8", true, FRENCH],
  ["UTF-16LE", true, FRENCH],
  ["UTF-16BE", true, FRENCH],
  ["UTF-16LE", false, FRENCH],
  ["UTF-16BE", false, RUSSIAN],
  ["UTF-32LE", true, RUSSIAN],
  ["Windows-1252", false, FRENCH],
  ["Windows-1252", false, ["größe", "süß", "ääliö"]],
  ["Windows-1252", false, ["créée"]],
  ["Windows-1251", false, RUSSIAN, "ru"],
  ["Windows-1253", false, ["βίδρα"], "el"],
  ["Windows-1250", false, ["łódź"], "pl-PL"],
])("%s (with a mark: %s) gives %j", async (encoding, addBOM, words, lang) => {
  const bytes = iconv.encode(words.join("\r\n").replace("'", "’"), encoding, { addBOM });
  expect(await read("a.txt", bytes, { lang })).toMatchObject({ encoding, words, skipped: [] });
});

test("a bad byte in UTF-8 costs only its own entry", async () => {
  const bytes = Buffer.concat([Buffer.from("élève\not"), Buffer.of(0xff), Buffer.from("ter\nheron")]);
  expect(await read("a.txt", bytes)).toMatchObject({
    encoding: "UTF-8, with damaged bytes",
    words: ["élève", "heron"],
    skipped: [{ line: 2, reason: "it holds a damaged character" }],
  });
});

test("a bad byte among plain letters, or a DOS end mark, harms no other entry", async () => {
  const file = await read("a.txt", Buffer.from("otter\n\x81\nheron\x1a", "latin1"));
  expect(file).toMatchObject({ words: ["otter", "heron"], skipped: [{ line: 2 }] });
});

test("another alphabet in a code page is not passed off as Western", async () => {
  await expect(read("a.txt", iconv.encode(RUSSIAN.join("\n"), "Windows-1251"))).rejects.toThrow(/UTF-8.*--lang ru/);
});
