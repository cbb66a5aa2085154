import { describe, expect, test } from "vitest";
import { entries, groups, read } from "../fixtures/samples.ts";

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
    ["a total", "word,clue,marks\notter,Floats on its back,2\nheron,Stands very still,3\nTOTAL:,,5", [4]],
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
  ["numbers are the clues of their names", "zwölf;12\nsechs;6", ["zwölf=12", "sechs=6"]],
  ["among counts, total is a word", "total,12\notter,3", ["total", "otter"]],
  ["a plural is no clue", "Einzahl;Mehrzahl\nder Aal;die Aale\ndie Eule;die Eulen", ["der aal", "die eule"]],
  ["nor is one text in every row", "otter,x y\nheron,x y\nvole,x y\neel,x y", ["otter", "heron", "vole", "eel"]],
  ["headings may be numbered", "espagnol;note 1;anglais;note 2;sorte\nnutria;;otter;;nom", ["nutria=otter"]],
  [
    "tables may stand side by side",
    "No,Word,Clue,No,Word,Clue\n1,otter,wet,3,vole,shy\n2,heron,tall,,,",
    ["otter=wet", "heron=tall", "vole=shy"],
  ],
  [
    "tables side by side need no header",
    "Aal,eel,,Eule,owl\nHecht,pike,,Reh,deer",
    ["aal=eel", "hecht=pike", "eule=owl", "reh=deer"],
  ],
  ["remarks may follow the last table", "Word,Clue,Word,Clue,By\notter,wet,vole,shy,Ann", ["otter=wet", "vole=shy"]],
  ["a total may follow its figure", "marks,word\n2,otter\n2,Total", ["otter"]],
  ["notes beside a table are no table", "Word,Clue,,Notes,By\notter,wet,,fine,Ann", ["otter=wet"]],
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
  ["Word,Word\notter,heron", /more than one column that could be the words: column A and column B/],
  ['word,clue\notter,"Floats\nheron,Stands', /quotation mark that is never closed, in the row after line 1/],
  ["word,clue\n", /has no words/],
  [`otter\n${",".repeat(1_000_000)}a`, /a row of over a million characters/],
  ["1,2\n3,4", /has no words that can be played/],
])("a table is refused with its cause (%#)", async (text, message) => {
  await expect(read("list.csv", text)).rejects.toThrow(message);
});

describe("two languages", () => {
  const PAIRS = "die Eule,owl\nder Fuchs,fox";
  const GERMAN = ["die eule=owl", "der fuchs=fox"];
  const ENGLISH = ["owl=die Eule", "fox=der Fuchs"];

  test.each([
    ["", {}, GERMAN],
    ["German,English", {}, GERMAN],
    ["Deutsch,Englisch", { lang: "en-GB" }, ENGLISH],
    ["allemand,anglais", { lang: "en" }, ENGLISH],
    ["de,en", { lang: "en" }, ENGLISH],
    ["Klasse,4b\nGerman word,English (UK)", { lang: "en" }, ENGLISH],
    ["Wort,Englisch", {}, GERMAN],
    ["German word,English translation", { lang: "en" }, ENGLISH],
    ["Word,English meaning", { lang: "en" }, GERMAN],
    ["Deutsch,Englisch", { lang: "fr" }, GERMAN],
    ["Front,Back", {}, GERMAN],
    ["", { wordColumn: "2" }, ENGLISH],
    ["", { clueColumn: "A" }, ENGLISH],
    ["Deutsch,Englisch", { wordColumn: "englisch", clueColumn: "DEUTSCH", lang: "de" }, ENGLISH],
    ["Deutsch,Englisch", { wordColumn: "en" }, ENGLISH],
    ["word,clue", { wordColumn: "clue" }, ENGLISH],
    ["mine,yours", { wordColumn: "yours" }, ENGLISH],
  ])("under %j with %j", async (header, options, expected) => {
    expect(await entries("list.csv", `${header}\n${PAIRS}`, options)).toEqual(expected);
  });

  test("the header gives the words their language", async () => {
    const text = "Türkçe,English\nILIK,warm";
    expect(await read("list.csv", text)).toMatchObject({ lang: "tr", words: ["ılık"] });
    expect(await read("list.csv", text, { wordColumn: "2" })).toMatchObject({ lang: "en", words: ["warm"] });
  });

  test("a guess is told in one line, and a sure choice is not", async () => {
    expect((await read("list.csv", PAIRS)).advice).toEqual([
      { text: "2 words with clues, from the first column.", cures: ["columns"] },
    ]);
    expect((await read("list.csv", `de,en\n${PAIRS}`, { lang: "de" })).notes).toEqual([]);
  });

  test.each([
    [{ wordColumn: "French" }, 'has no column "French". It has "German" and "English".'],
    [{ clueColumn: "3" }, 'has no column "3"'],
    [{ wordColumn: "1", clueColumn: "German" }, "cannot use one column for both"],
  ])("%j is a bad choice", async (options, message) => {
    await expect(read("list.csv", `German,English\n${PAIRS}`, options)).rejects.toMatchObject({
      code: "bad-choice",
      message: expect.stringContaining(message),
    });
  });
});

const WEEKS = { "Week 1": ["otter", "heron"], "Week 2": ["vole"] };

test.each([
  ["a column", "Week,Word\n1,otter\n1,heron\n2,vole", WEEKS],
  ["a column that names each once", "Unit,Word\nWeek 1,otter\n,heron\nWeek 2,vole", WEEKS],
  ["a column with no header", "Week 1,otter,Floats\nWeek 1,heron,Stands\nWeek 2,vole,Digs", WEEKS],
  ["headings between rows", "Week 1,\notter,It floats\nheron,It stands\n,\nWeek 2,\nvole,It digs", WEEKS],
  ["headings above headers", "Week 1\nWord,Clue\notter,a\nheron,b\nWeek 2\nWord,Clue\nvole,c", WEEKS],
  ["headings in one column", "Week 1\notter\nheron\nWeek 2\nvole", WEEKS],
  ["a column for each week", "Week 1,Week 2\notter,vole\nheron,", WEEKS],
  [
    "a column for each topic",
    "Birds,Fish,Trees\nheron,pike,oak\nwren,eel,",
    { Birds: ["heron", "wren"], Fish: ["pike", "eel"], Trees: ["oak"] },
  ],
])("a table has groups by %s", async (_name, text, expected) => {
  expect(await groups("list.csv", text)).toEqual(expected);
  expect((await read("list.csv", text)).skipped).toEqual([]);
});

test.each([
  [
    "a meaning before an example",
    "otter,floats on its back,We saw one by the mill today.\nvole,digs in a bank,It was gone before we came close.",
    ["otter=floats on its back", "vole=digs in a bank"],
  ],
  [
    "two languages among other headings",
    "german,english,word_kind,example_de,example_en\nEule,owl,noun,Da ist sie.,There it is.\nAal,eel,noun,,",
    ["eule=owl", "aal=eel"],
  ],
  [
    "a language that is not known",
    "Sami,English,hint\nčeavrris,otter,It floats\nguolli,fish,It swims",
    ["čeavrris=It floats", "guolli=It swims"],
  ],
  ["words of one character", "물,water\n새,bird\n강,river", ["물=water", "새=bird", "강=river"]],
  [
    "remarks after the pairs",
    "nutria,otter,River animal\ngarza,heron,Tall bird",
    ["nutria=River animal", "garza=Tall bird"],
  ],
  ["columns for a pupil to fill", "Look,Cover,Write\notter,,\nheron,,\nvole,,", ["otter", "heron", "vole"]],
  [
    "one long row in a grid",
    "eel,newt,pike\notter,,\nheron,,\nvole,,",
    ["eel", "newt", "pike", "otter", "heron", "vole"],
  ],
])("a table with %s", async (_name, text, expected) => {
  expect(await entries("list.csv", text)).toEqual(expected);
});

test("a column that is asked for is played in the language that its header names", async () => {
  const table = "Word,Definition,Spanish\nchild,A young person,niño";
  expect(await read("list.csv", table, { wordColumn: "C" })).toMatchObject({ lang: "es" });
  expect(await read("list.csv", table, { wordColumn: "A" })).toMatchObject({ lang: "en" });
});

test("a header that names one language leaves the list's own alone", async () => {
  expect(await read("list.csv", "Spanish word,Clue\nnutria,It floats")).toMatchObject({ lang: "en" });
});
