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
  ["Windows-1252", false, ["o'clock"]],
  ["Windows-1252", false, ["ação", "coração", "é", "à"]],
  ["Windows-1252", false, ["épée", "père"]],
  ["Windows-1252", false, ["fœtus"]],
  ["Windows-1252", false, ["d'água"], "pt"],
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

test.each([
  ["macintosh", "Mac Roman", ["bär", "möwe", "kühe"]],
  ["macintosh", "Mac Roman", ["schön"]],
  ["macintosh", "Mac Roman", FRENCH],
  ["macintosh", "Mac Roman", ["niño", "canción"]],
  ["macintosh", "Mac Roman", ["río"], "es"],
  ["macintosh", "Mac Roman", ["öffnen"]],
  ["macintosh", "Mac Roman", ["église"]],
  ["macintosh", "Mac Roman", ["boîte"]],
  ["macintosh", "Mac Roman", ["música"]],
  ["macintosh", "Mac Roman", ["limón"]],
  ["macintosh", "Mac Roman", ["história"], "pt"],
  ["cp949", "CP949", ["수달", "왜가리"], "ko"],
  ["shift_jis", "Shift-JIS", ["かわうそ", "学校", "ラッコ"], "ja"],
  ["euc-jp", "EUC-JP", ["かわうそ", "学校"], "ja"],
  ["gbk", "GBK", ["水獭", "学校"], "zh"],
  ["big5", "Big5", ["水獺", "學校"], "zh-TW"],
])("%s is read as %s, and gives %j", async (saved, encoding, words, lang) => {
  const bytes = iconv.encode(words.join("\r").replace("'", "’"), saved);
  expect(await read("a.csv", bytes, { lang })).toMatchObject({ encoding, words, skipped: [] });
});

test.each([
  ["Windows-1251", RUSSIAN.join("\n")],
  ["cp949", "수달\n왜가리"],
  ["cp949", "otter,수달\nkingfisher,물총새"],
  ["cp949", `${"otter\n".repeat(2000)}호수\n치마`],
  ["shift_jis", "かわうそ\nさぎ"],
  ["shift_jis", "学校\n先生\n時間"],
  ["gbk", "水獭\n学校\n时间"],
  ["Windows-1250", "łódź\nksiążka\nmąż"],
])("%s with no language is refused, and not passed off as Western (%#)", async (encoding, text) => {
  await expect(read("a.txt", iconv.encode(text, encoding))).rejects.toMatchObject({
    message: expect.stringMatching(/old encoding.*Save it as UTF-8/),
    cure: "lang",
  });
});

test("bytes that do not fit the language's encoding are refused", async () => {
  await expect(read("a.txt", iconv.encode("élève\nété", "latin1"), { lang: "ko" })).rejects.toThrow(/encoding.*CP949/);
});

test("Mac Roman is told by a small letter after a capital", async () => {
  expect((await read("a.txt", iconv.encode("Hund\nMöwe", "macintosh"))).words).toEqual(["hund", "möwe"]);
});

test("UTF-8 that was opened as Windows-1252 and saved again is restored", async () => {
  const text = iconv.decode(Buffer.from("Öl\nBrücke\nœuf"), "Windows-1252");
  expect(await read("a.csv", text)).toMatchObject({ encoding: "UTF-8, encoded twice", words: ["öl", "brücke", "œuf"] });
  expect(await read("a.txt", "«IRMÃ»\nMAÇÃ")).toMatchObject({ encoding: "UTF-8", words: ["irmã", "maçã"] });
});
