import { expect, test } from "vitest";
import { englishPack } from "../en/pack.ts";
import { bundledGames } from "../games/catalogue.ts";
import { dailyMenu, mainMenu, setupQuestions } from "../menu/index.ts";
import { Series } from "../series/series.ts";
import { englishMessages, withMessages } from "./catalogue.ts";

/** The catalogue with no letter left in any sentence. */
function hushed(value) {
  if (typeof value === "string") return "§";
  if (typeof value === "function") return (...parts) => hushed(value(...parts));
  if (Array.isArray(value)) return value.map(hushed);
  return value && Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, hushed(entry)]));
}

const messages = hushed(englishMessages);
const SENTENCE_FIELDS =
  /^(text|label|summary|title|prompt|rules|spoken|headline|reveal|lines|message|heading|legend|comments|table)$/;

function sentencesIn(value, isSentence = false) {
  if (typeof value === "string") return isSentence ? [value] : [];
  const entries = Object.entries(value ?? {});
  return entries.flatMap(([key, entry]) =>
    sentencesIn(entry, Array.isArray(value) ? isSentence : SENTENCE_FIELDS.test(key)),
  );
}

test.each(bundledGames)("every sentence of $title comes from the catalogue", ({ name }) => {
  const keeper = { now: () => new Date(0), save() {}, dailyGames: () => [] };
  const puzzle = { setup: { secret: "ёжика" }, daily: "2030-01-05" };
  const series = new Series({ game: name, words: ["ёжика", "мышка"], puzzle, keeper, messages });
  const lines = [
    "7",
    "ж",
    "ж",
    "мышка",
    "/help",
    "/clue",
    "/hint",
    "/hint",
    "/nope",
    "/solve мышка",
    "/quit",
    "?",
    "r",
    "s",
    "y",
    "/quit",
    "n",
  ];
  if (series.getSnapshot().phase === "name") lines.unshift("/help", "A", "q");
  const shown = sentencesIn([series.getSnapshot(), ...lines.map((line) => series.send(line))]);
  expect(shown.length).toBeGreaterThan(100);
  expect(shown.filter((sentence) => /(?<![/a-z])[a-z]{2}/.test(sentence))).toEqual([]);
});

test("so does every sentence of the menus", () => {
  const pack = { ...englishPack, themes: () => [] };
  const menus = [
    mainMenu({ messages }),
    dailyMenu("2030-01-05", { messages }),
    setupQuestions({ game: "tiles" }, { pack, messages }),
  ];
  expect(new Set(sentencesIn(menus))).toEqual(new Set(["§"]));
});

test("a caller can replace one sentence, one entry of a table, or one game's title", () => {
  const own = withMessages({
    series: { lost: "Alas.", actions: { hint: "tip" } },
    games: { tiles: { title: "Squares" } },
  });
  expect(own.series).toMatchObject({ lost: "Alas.", gaveUp: "You gave up.", actions: { hint: "tip", clue: "clue" } });
  expect(new Series({ game: "tiles", words: ["crane"], messages: own }).getSnapshot().title).toBe("Squares");
});
