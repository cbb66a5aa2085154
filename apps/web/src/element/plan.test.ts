import { texts as application } from "@wordgames/languages/en/texts/application";
import { texts as element } from "@wordgames/languages/en/texts/element";
import { playTexts as web } from "@wordgames/languages/en/texts/web";
import { expect, test } from "vitest";
import { sentencesIn } from "../sentences.ts";
import { attributeOf, OPTION_NAMES, propertyFrom } from "./attributes.ts";
import { planOf } from "./plan.ts";
import { entriesIn } from "./word-text.ts";

const says = { ...sentencesIn("en", { library: undefined, application, web }), element };

function plan(attributes: string, properties = {}) {
  const tag = new DOMParser().parseFromString(`<p ${attributes}>`, "text/html").querySelector("p");
  const options = OPTION_NAMES.map((name) => [name, propertyFrom(name, tag.getAttribute(attributeOf(name)))]);
  return planOf({ ...Object.fromEntries(options), ...properties }, says);
}

test.each([
  ["otter heron\n  stoat ", ["otter", "heron", "stoat"]],
  ["otter, water vole,\nice cream", ["otter", "water vole", "ice cream"]],
  ["water vole: Ratty, who says: row!\r\n\nice cream", ["water vole (Ratty, who says: row!)", "ice cream"]],
  ["otter: Floats, and dives, heron: A fisher", ["otter (Floats, and dives)", "heron (A fisher)"]],
])("the words %j", (text, entries) => {
  expect(entriesIn(text).map(({ word, clue }) => (clue ? `${word} (${clue})` : word))).toEqual(entries);
});

test("attributes become a request", () => {
  expect(plan('game="tiles" words="otter" lang="fr" max-guesses="4" hard evil="false" no-commands').request).toEqual({
    game: "tiles",
    lang: "fr",
    list: { words: [{ word: "otter" }], lang: "fr" },
    maxGuesses: 4,
    hard: true,
    anyLength: true,
    commands: false,
  });
  const days = ["daily", 'daily="true"', 'daily="2026-03-01"', 'daily="false"'];
  expect(days.map((day) => plan(`game="tiles" ${day}`).request.daily)).toEqual([true, true, "2026-03-01", undefined]);
});

test.each([
  ["", "Give this element a game. The games are: hangman, guess,"],
  ['game="./mine.js"', 'game="./mine.js" is not valid. It takes: hangman, guess,'],
  ['game="tiles" max-guesses="0"', 'max-guesses="0" is not valid'],
  ['game="tiles" length="five"', 'length="five" is not valid'],
  ['game="tiles" daily="2026-02-30"', 'It takes: "", YYYY-MM-DD'],
  ['game="tiles" lang="en_GB"', 'lang="en_GB" is not valid'],
  ['game="search" directions="up"', "It takes: normal, easy, hard"],
  ['game="hangman" hard', "Hangman does not take hard."],
  ['game="tiles" evil daily', "evil and daily cannot be used together."],
  ['game="tiles" words="otter" theme="farm"', "words and theme cannot be used together."],
  ['game="tiles" real-words daily', "real-words and daily cannot be used together."],
  ['game="tiles" words="otter" evil daily', "evil and daily cannot be used together."],
  ['game="tiles" words="otter" seed="a" daily', "seed and daily cannot be used together."],
  ['game="tiles" words="https://example.org/w.txt"', 'It takes: "otter heron stoat"'],
  ['game="tiles" words="words.txt"', 'It takes: "otter heron stoat"'],
  ['game="tiles" words=""', "The list of words is empty."],
])("<word-game %s> is refused", (attributes, message) => expect(() => plan(attributes)).toThrow(message));

test("games are saved apart if their words or rules differ, and together if only the date or the look does", () => {
  const keyOf = (more: string, properties?: object) => plan(`game="tiles" ${more}`, properties).storageKey;
  const apart = ['words="otter"', 'words="heron"', 'words="otter" daily', 'words="otter" hard', 'theme="farm"', ""];
  expect(new Set(apart.map((each) => keyOf(each))).size).toBe(apart.length);
  expect(keyOf('daily="2026-03-01" hard look="dark" ui-lang="fr"', { words: ["otter"] })).toBe(keyOf(apart[2]));
  expect(keyOf('words="otter" storage-key="mine"')).toBe("mine");
});

test("a daily puzzle from a list takes rules, and keeps its key through an edit that leaves its words or its name", () => {
  const { request } = plan('game="tiles" words="otter" daily real-words max-guesses="4" length="5"');
  expect(request).toMatchObject({ realWords: true, maxGuesses: 4, length: 5 });
  const keyOf = (more: string) => plan(`game="tiles" daily ${more}`).storageKey;
  expect(keyOf('words="Heron: wades, otter: floats" lang="en"')).toBe(keyOf('words="otter heron"'));
  expect(keyOf('words="otter" list-name="River"')).toBe(keyOf('words="otter heron" list-name="River"'));
  expect(keyOf('words="otter"')).not.toBe(keyOf('words="otter heron"'));
});

test("the usual storage key never changes, since visitors' games are under it", () => {
  expect(plan('game="tiles" words="otter heron stoat" daily').storageKey).toMatchInlineSnapshot(`"8h5h8c-1nmmns6-14"`);
  expect(plan('game="tiles" words="otter heron stoat"').storageKey).toMatchInlineSnapshot(`"z9h3yb-1mlm223-2l"`);
});
