import { describe, expect, test } from "vitest";
import { entries, read } from "./fixtures/samples.ts";

const CLUED = ["otter=Floats on its back", "heron=Stands very still"];
const rows = (separator) => `otter${separator}Floats on its back\nheron${separator}Stands very still\n`;
const ROWS = rows(",");

describe("a table gives its words and clues", () => {
  test.each([
    ["commas", ROWS],
    ["semicolons", rows(";")],
    ["tabs", rows("\t")],
    ["bars", rows(" | ")],
    ["a declared separator", `sep=:\n${rows(":")}`],
    ["a header", `Word,Clue\n${ROWS}`],
    ["a French header", `MOT ;Définition\n${rows(";")}`],
    ["a Russian header", `Слово\tПодсказка\n${rows("\t")}`],
    ["a Greek header", `Λέξη,Ορισμός\n${ROWS}`],
    ["a header that names only the clue", `Animal,Hint\n${ROWS}`],
    ["a header that names only the word", `Word,What it does\n${ROWS}`],
    ["longer headings", `Spelling word,Clue (optional)\n${ROWS}`],
    ["questions and answers", "Question,Answer\nFloats on its back,otter\nStands very still,heron"],
    ["the clue first and no header", "Floats on its back,otter\nStands very still,heron"],
    ["numbered rows", "1,otter,Floats on its back\n2,heron,Stands very still\n3,,"],
    ["a column headed #", "#,Word,Clue\n1,otter,Floats on its back\n2,heron,Stands very still"],
    ["numbers typed into the cells", "1. otter,Floats on its back\n2. heron,Stands very still"],
    ["a column of categories", "animal,otter,Floats on its back\nanimal,heron,Stands very still"],
    [
      "other columns",
      "Level,Word type,Word,Clue\neasy,noun,otter,Floats on its back\nhard,noun,heron,Stands very still",
    ],
    ["comments and blank rows", `# river, "wet"\n\n,\nword,clue\n,,\n${ROWS}#newt,Later\n  \n`],
    ["many blank rows", `${",\n".repeat(500)}word,clue\n${ROWS}`],
    ["quotes and spaces", '"otter" , "Floats on its back" \n heron , "Stands\r\nvery still"'],
    ["mixed line ends", "word,clue\rotter,Floats on its back\r\nheron,Stands very still\n"],
    ["empty columns", "\t\totter\t\tFloats on its back\t\n\t\theron\t\tStands very still\t"],
    ["a repeated header", "Word,Clue\notter,Floats on its back\nWord,Clue\nheron,Stands very still"],
    ["a repeated word", `word,clue\notter,\n${ROWS}Heron,Another clue`],
    ["a code fence", `\`\`\`csv\nword,clue\n${ROWS}\`\`\`\n`],
  ])("with %s", async (_name, text) => {
    expect(await entries("list.csv", text)).toEqual(CLUED);
    expect((await read("list.csv", text)).skipped).toEqual([]);
  });

  test.each([
    ["a title", `River animals\nWord,Clue\n${ROWS}`, [1]],
    ["details of an export", `Class,4b\nMade by,Office\n,\nWord,Clue\n${ROWS}`, [1, 2]],
    ["a title and no header", `Week 3,\n${ROWS}`, [1]],
    ["a title set apart", `River animals,\n,\n${ROWS}`, [1]],
    ["a title that speaks of words", `River words,\n,\nAnimal,Hint\n${ROWS}`, [1]],
    ["a title right above a header", `River animals,\nAnimal,Hint\n${ROWS}`, [1]],
    ["a header in an unknown language", `Neno,Kidokezo\n${ROWS}`, [1]],
    ["an unknown header over numbers", "namba,neno,maana\n1,otter,Floats on its back\n2,heron,Stands very still", [1]],
    ["a clue with no word", `word,clue\n,Nobody\n${ROWS}`, [2]],
    [
      "a bad word under a clue of two lines",
      'word,clue\notter,"Floats on\nits back"\n\nb4,"a\nb"\nheron,Stands very still',
      [5],
    ],
  ])("and reports %s", async (_name, text, lines) => {
    expect(await entries("list.csv", text)).toEqual(CLUED);
    expect((await read("list.csv", text)).skipped.map(({ line }) => line)).toEqual(lines);
  });
});

test.each([
  ["cells stay whole", "water vole\notter", ["water vole", "otter"]],
  ["one column may have a header", "Words\notter", ["otter"]],
  ["a heading further down is a word", "otter\nword\nclue", ["otter", "word", "clue"]],
  [
    "a heading with a definition is a word",
    "word,A unit of language\nverb,An action",
    ["word=A unit of language", "verb=An action"],
  ],
  ["a doubtful heading alone is a word", "name\nanswer", ["name", "answer"]],
  ["a first entry may hold a heading", "swear word\notter\nheron", ["swear word", "otter", "heron"]],
  ["one row is a list", "otter, water vole, heron", ["otter", "water vole", "heron"]],
  ["a grid is a list", "otter,heron,vole\nnewt,pike,", ["otter", "heron", "vole", "newt", "pike"]],
  ["one row may be a word and its clue", "otter,Floats on its back", [CLUED[0]]],
  ["counts are no clues", "otter,12\nheron,3", ["otter", "heron"]],
  ["a clue may be one word", "otter,Mammal\nheron,Bird", ["otter=Mammal", "heron=Bird"]],
  ["clues may be missing", "otter\nheron,bird\nvole", ["otter", "heron=bird", "vole"]],
  ["a clue may lack its quotes", "word,clue\notter,Sleek, wet,brown", ["otter=Sleek, wet, brown"]],
  ["a clue may hold another separator", "otter,Sleek; wet\nheron,Tall; grey", ["otter=Sleek; wet", "heron=Tall; grey"]],
  ["commas may outnumber the separator", "otter;Sleek, wet, brown", ["otter=Sleek, wet, brown"]],
  [
    "a clue may hold quotes",
    'otter\t"Tarka" is one\nheron\tSays "frank"',
    ['otter="Tarka" is one', 'heron=Says "frank"'],
  ],
  ["a sentence that gives the word away is no clue", "Word,In use\notter,The otter swam off", ["otter"]],
  ["a formula is only text", "word,clue\notter,=1+1", ["otter==1+1"]],
])("%s", async (_name, text, expected) => {
  expect(await entries("list.csv", text)).toEqual(expected);
});

test("the choice of columns is reported", async () => {
  expect(await read("list.csv", "Nr;Tipp;Wort\n1;Schwimmt gern;Otter")).toMatchObject({
    format: "CSV",
    columns: { word: "Wort", clue: "Tipp" },
    details: ["Cells are separated by semicolons.", 'Not used: "Nr".'],
  });
  expect(await read("list.tsv", rows("\t"))).toMatchObject({
    format: "TSV",
    columns: { word: "column A", clue: "column B" },
  });
});

test.each([
  ["otter,loutre\nheron,héron", /ambiguous: column A and column B could each hold the words.*heading "word"/],
  ["English,French\notter,loutre\nheron,héron", /ambiguous/],
  ["Word,Word\notter,heron", /ambiguous: column A and column B/],
  ['word,clue\notter,"Floats\nheron,Stands', /quotation mark that is never closed, in the row after line 1/],
  ["word,clue\n", /has no words/],
  [`otter\n${",".repeat(1_000_000)}a`, /a row of over a million characters/],
  ["1,2\n3,4", /has no words that can be played/],
])("a table is refused with its cause (%#)", async (text, message) => {
  await expect(read("list.csv", text)).rejects.toThrow(message);
});
