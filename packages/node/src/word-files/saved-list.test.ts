import { listFileOf } from "@wordgames/application/list-file";
import { type ExaminedFile, examineBytes } from "@wordgames/word-files/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

/** Each entry is a word and its other spellings. */
const ENTRIES = {
  en: "word|clue|Sentence|group|otter|February|NATO|grey,gray|Mr Fox|ice cream,ice-cream|o'clock|to run out of|a|true",
  de: "der Bär|Straße|Wort|essen|die Kerze|Delfin,Delphin|ÄRGER",
  fr: "élève|l'eau|clé,clef|Noël|mot|arc-en-ciel",
  tr: "İstanbul|ılık|Işık|kedi",
  ru: "ёж,еж|Москва|слово",
  ja: "ねこ|学校|コーヒー",
};
const PIECES = [
  ...['"', '""', "'", "''", ",", ";", "|", " / ", " - ", ": ", " ", "\\", "#", "# lang: fr", "sep=;"],
  ...[
    "=1+1",
    "-ing",
    "+3",
    "@home",
    "'=x",
    "＝",
    "Example: ",
    "e.g. ",
    "___",
    "<b>x</b>",
    "&nbsp;",
    "[sound:a]",
    "```",
  ],
  ...["word", "clue", "otter", "It swims.", "(n.)", "1.", "42", "é", "猫", "🦦"],
];
const GROUPS = ["", "Week 1", "Week 2", "Unit 1 / Food", "Unit 1 / Pets, big", "3", "=A1", '"Birds"; more:', "# 4"];

const text = fc
  .array(fc.constantFrom(...PIECES), { maxLength: 4 })
  .map((pieces) => pieces.join("").replace(/ +/g, " ").trim());
/** The words repeat, so one may be in two groups with two clues. */
const lists = fc.constantFrom(...Object.entries(ENTRIES)).chain(([lang, entries]) =>
  fc.record({
    lang: fc.constant(lang),
    // One has commas between the cells, and the other semicolons.
    locale: fc.constantFrom("en-GB", "de-DE"),
    rows: fc.uniqueArray(
      fc.record({
        forms: fc.constantFrom(...entries.split("|")).map((entry) => entry.split(",")),
        clue: text,
        sentence: fc.oneof(fc.constant(""), text),
        group: fc.constantFrom(...GROUPS),
      }),
      { minLength: 1, maxLength: 12, selector: ({ forms, group }) => `${forms} ${group}` },
    ),
  }),
);

const RUNS = { seed: 1, numRuns: 150 };
const read = (content: string, name: string, options = {}) => examineBytes(Buffer.from(content), name, options);

function listOf({ words, written, clues, sentences, spellings, groups, lang }: ExaminedFile) {
  return { words, written, clues, sentences, spellings, groups, lang };
}

test("any rows are read back as they were saved, with no doubt, and with no cell that could be a formula", async () => {
  await fc.assert(
    fc.asyncProperty(lists, async ({ rows, lang, locale }) => {
      const saved = listFileOf(rows, lang, locale);
      const file = await read(saved, "clean.csv");
      expect([file.rows(), file.lang, file.doubts, file.skipped]).toEqual([rows, lang, [], []]);
      expect(saved).not.toMatch(/(^|[;,])[ "]*[=+@＝-]/m);
    }),
    RUNS,
  );
});

test("a list that was read from another format is the same once saved, and saves to the same bytes again", async () => {
  await fc.assert(
    fc.asyncProperty(lists, async ({ rows, lang, locale }) => {
      const records = rows.map(({ forms, ...rest }) => ({ word: forms.join("/"), ...rest }));
      const source = await read(JSON.stringify(records), "list.json", { lang });
      const saved = listFileOf(source.rows(), source.lang, locale);
      const file = await read(saved, "clean.csv");
      expect(listOf(file)).toEqual(listOf(source));
      expect(listFileOf(file.rows(), file.lang, locale)).toBe(saved);
    }),
    RUNS,
  );
});
