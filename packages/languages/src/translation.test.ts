import { readdirSync } from "node:fs";
import { englishMessages } from "@wordgames/core/messages";
import { describe, expect, test } from "vitest";
import { loadCatalogue } from "./catalogue.ts";
import { LANGUAGES, loadMessages } from "./index.ts";

/** Arguments for the messages that take something other than numbers and short texts. */
const VIEW = { allowed: 2, evil: true, hard: true, syllableKeys: true };
const ARGUMENTS = {
  rules: [{ ...VIEW, bank: ["§"] }],
  consolation: [VIEW],
  "series.title": [{ title: "§", evil: true, fair: true, hard: true }],
  invitation: [{ code: "§" }],
  wrongLength: ["short", 2],
  notASpelling: ["long"],
  notAShortName: ["capital"],
  splitLines: [[{ line: 1, text: "§" }], 3],
  fitting: [1, "bank"],
  noMoves: [2, "dictionary"],
  badResult: ["newer", "§", 2],
  counts: ["list"],
  scope: [2, 2, ["§"], ["1", "2"]],
};

/** A list of one number serves as a count, a text or a list. */
const ANYTHING = [[2], [2], [2], [2]];

const argumentsFor = (path: string) =>
  Object.entries(ARGUMENTS).find(([name]) => path.endsWith(`.${name}`))?.[1] ?? ANYTHING;

function sentencesOf(value, path = ""): [string, string][] {
  if (typeof value === "string") return [[path, value]];
  if (typeof value === "function") return sentencesOf(value(...argumentsFor(path)), path);
  if (Array.isArray(value)) return [[path, value.join(" ")]];
  return Object.entries(value).flatMap(([key, entry]) => sentencesOf(entry, `${path}.${key}`));
}

/** Words and keys that are the same as in English in some language. */
const SHARED =
  /^(Learndle|Normal|Fair|Licences|Enter|Esc|Tab|Shift\+Tab|Delete|PgUp\/PgDn|Backspace|menu|Coach|Mode|Messages|Animation|Format|apostrophe|absent|No|Name|Date|s|m)$/;

const JSON_EXAMPLE = /\[".*"\]/;

const partsIn = (folder: string) =>
  readdirSync(new URL(`${folder}/texts`, import.meta.url)).map((file) => file.replace(".ts", ""));

async function sentencesIn(lang: string) {
  const catalogue = await loadCatalogue(lang, partsIn("en"));
  return sentencesOf({ ...catalogue, library: catalogue.library ?? englishMessages });
}

const english = new Map(await sentencesIn("en"));

describe.each(LANGUAGES.slice(1))("$name", async ({ lang }) => {
  const sentences = await sentencesIn(lang);

  test("has every message that English has", () => {
    expect(sentences.map(([path]) => path).sort()).toEqual([...english.keys()].sort());
    expect(sentences.filter(([, text]) => /undefined|NaN|\[object/.test(text))).toEqual([]);
  });

  test("leaves none in English, and uses its own quotation marks", () => {
    const same = sentences.filter(([path, text]) => text === english.get(path) && /\p{L}/u.test(text));
    expect(same.filter(([, text]) => !SHARED.test(text))).toEqual([]);
    expect(
      sentences.filter(([, text]) => /"|\b(the|you|your|is|of|and)\b/i.test(text.replace(JSON_EXAMPLE, ""))),
    ).toEqual([]);
  });

  test("has a legend in ASCII, for results that are pasted anywhere", async () => {
    const { legend } = (await loadMessages(lang)).sharing;
    expect(legend(true) + legend(false)).toMatch(/^[ -~]+$/);
  });
});

test.each([
  ["es", ["0 palabras", "1 palabra", "2 palabras", "12.345 palabras"]],
  ["fr", ["0 mot", "1 mot", "2 mots", "12\u202f345 mots"]],
  ["de", ["0 Wörter", "1 Wort", "2 Wörter", "12.345 Wörter"]],
  ["pt", ["0 palavras", "1 palavra", "2 palavras", "12.345 palavras"]],
])("%s counts in its own way", async (lang, expected) => {
  const { themeSummary } = (await loadMessages(lang)).menu;
  expect([0, 1, 2, 12345].map((count) => themeSummary(count).split(" ", 2).join(" "))).toEqual(expected);
});

test("French punctuation never begins a line", async () => {
  expect((await sentencesIn("fr")).filter(([, text]) => / [:;?!»]|« /.test(text))).toEqual([]);
});
