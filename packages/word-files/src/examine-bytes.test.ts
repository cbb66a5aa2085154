import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { WordFileError } from "./errors.ts";
import { paragraph, read, textCell, wordDocument, workbook } from "./fixtures/samples.ts";

test.each([
  ["a.txt", '["otter"]', "JSON"],
  ["a.csv", '{"otter":1}', "JSON"],
  ["a.txt", "<kvtml><e><o>otter</o></e></kvtml>", "KVTML 1"],
  ["a.txt", "Week 3\nWord;Clue\notter;wet", "CSV"],
  ["a.txt", "otter\tFloats on its back\nwater vole\tDigs in the bank", "TSV"],
  ["a.md", "| Word | Clue |\n| --- | --- |\n| otter | wet |", "Markdown"],
  ["a.xls", "otter\t1", "TSV"],
  ["A.CSV", "otter", "CSV"],
  ["a.json", "otter", "plain text"],
  ["a.kvtml", "otter", "plain text"],
  ["a.txt", "[1] otter\n[2] heron", "plain text"],
  ["a.txt", "otter\twater vole\nheron\tgrey seal", "plain text"],
  ["a.txt", "otter\tvole newt pike eel\nheron\tseal carp rudd dace", "plain text"],
  ["a.txt", "otter, word, hint, heron, vole\nnewt, pike", "plain text"],
])("%s holding %j is %s", async (name, text, format) => {
  const file = await read(name, text);
  expect([file.format, file.words[0]]).toEqual([format, "otter"]);
});

const office = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);

test.each([
  ["%PDF-1.7\notter", /PDF document\. Copy its words/],
  ["{\\rtf1 otter}", /rich text.*save it as \.docx or plain text/],
  [office("WordDocument"), /Word document.*save it as \.docx or plain text/],
  [office("Workbook"), /old \.xls.*save it as \.xlsx or CSV/],
  [office("EncryptedPackage"), /password/],
  [Buffer.from("89504e470d0a", "hex"), /picture/],
  [Buffer.alloc(100), /is not text/],
  [Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), /is not text/],
])("another kind of file is named, whatever its extension (%#)", async (content, message) => {
  await expect(read("a.txt", content)).rejects.toThrow(message);
});

describe("any bytes give entries or a named error, with nothing that a terminal would act on", { tags: "slow" }, () => {
  const names = fc.constantFrom("a.txt", "a.csv", "a.json", "a.kvtml", "a.xlsx");
  const rows = `<row r="1">${textCell("A1", "otter")}${textCell("B1", "Floats about")}</row>`;
  const samples = [
    "Week 3\n1. otter\n2. water vole 12",
    'No,Word,Clue,More\n1,otter,"Wet, sleek",x\n2,élan,Big,y',
    '{"lang":"fr","words":[{"word":"otter","clue":"Wet\\u001b","more":1},["a"],"b"]}',
    '<kvtml><e><o l="fr">otter</o><t>Wet&#27;</t></e></kvtml>',
    "# River\n## Birds\n- **heron** (n.): tall\n  - Says \x1b\n\n| Word | Clue |\n|-|-|\n| élan/a | Big |",
    "#separator:tab\n#html:true\n#deck column:1\nA::B\totter\t<b>Wet</b>&#27;[sound:a]",
    "export const words = { wet: ['otter', `vole`, { word: 'élan', hint: 'Big\\x1b' }] };",
    '{"word":"otter","week":1}\n{"word":"vole","week":"\\u001b"}',
  ];
  const mark = fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('\x1b\n\t,;"[]{}<>/#09')));
  const damaged = (sample) =>
    fc.array(fc.tuple(fc.nat(sample.length - 1), mark), { maxLength: 4 }).map((edits) => {
      const bytes = Buffer.from(sample);
      for (const [at, byte] of edits) bytes[at] = byte;
      return bytes;
    });

  test.each([
    ["random bytes", fc.uint8Array({ maxLength: 100 })],
    ["random JSON", fc.json({ stringUnit: fc.constantFrom("word", "clue", "a", " ", "\x1b"), maxDepth: 4 })],
    ["damaged text", fc.oneof(...samples.map(damaged))],
    ["damaged workbooks", damaged(workbook(rows))],
    ["damaged documents", damaged(paragraph("otter - wet")).map((bytes) => wordDocument(bytes.toString()))],
    ["damaged sheets", damaged(rows).map((bytes) => workbook(bytes.toString()))],
  ])("%s", { timeout: 60_000 }, async (_name, contents) => {
    const property = fc.asyncProperty(names, contents, async (name, content) => {
      const result = await read(name, content).catch((error) => {
        if (error instanceof WordFileError) return error.message;
        throw error;
      });
      const texts = (value) =>
        typeof value === "object" && value !== null
          ? [...(value.values?.() ?? Object.values(value))].flatMap(texts)
          : [value];
      expect(texts(result).join("")).not.toMatch(/\p{Cc}/u);
      expect(result.words ?? result).not.toHaveLength(0);
    });
    await fc.assert(property, { seed: 4, numRuns: 500 });
  });
});
