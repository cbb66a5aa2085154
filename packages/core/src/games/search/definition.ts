import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { optionalFlag, optionalText } from "../../engine/field-checks.ts";
import { DIRECTIONS, type Directions } from "../../engine/game.ts";
import { secretsOf } from "../../engine/grid-words.ts";
import { layOutWordSearch } from "../../puzzles/word-search.ts";
import { languageOf } from "../../words/language.ts";
import { IN_ONE_GRID } from "../in-one-grid.ts";
import { makeLetters, parseLetters } from "./letters.ts";
import { outcomesOf, type SearchGame, type SearchView, searchGame } from "./search-game.ts";
import { searchSentences } from "./sentences.ts";

const WAYS: Readonly<Record<Directions, string>> = {
  easy: "They run across or down.",
  normal: "They run across, down, or diagonally to the right.",
  hard: "They can run in any direction, even backwards.",
};

export const search: GameDefinition = defineGame({
  name: "search",
  title: "Word Search",
  summary: "Find the words hidden in a grid of letters",
  rules: ({ directions = "normal", cluesOnly }) => [
    `Find ${cluesOnly ? "the word for each clue" : "each word"} in the grid. ${WAYS[directions]}`,
    "Choose a word's first and last letters. A miss costs nothing.",
  ],
  notes: ["In a line, type a word and its first square (otter b4), or its two ends (b4 f4)."],
  prompt: "A word and its first square (like this: otter b4)",
  hintHelp: "Shows where a word starts",
  sentences: searchSentences,
  ...IN_ONE_GRID,
  options: ["directions", "cluesOnly"],
  needsClues: ({ cluesOnly = false }) => cluesOnly,
  usesExcluded: true,
  provesSpelling: false,
  setupFields: {
    letters: optionalText,
    width: (value) => value,
    directions(value) {
      if (value === undefined || DIRECTIONS.includes(value as Directions)) return value as Directions | undefined;
      throw new RangeError(`It must be one of ${DIRECTIONS.join(", ")}.`);
    },
    cluesOnly: optionalFlag,
  },
  deal({ drawn, language, seed, excluded, shuffled, rules: { directions, cluesOnly } }) {
    const { entries, grid } = layOutWordSearch(drawn, { ...language.rules, seed, excluded, directions });
    const words = entries.map(({ word }) => word);
    // Clues in the order of the alphabet would hint at their words.
    return { secrets: cluesOnly ? shuffled(words) : words.sort(), ...makeLetters(grid), directions, cluesOnly };
  },
  start(setup) {
    const language = languageOf(setup);
    const secrets = secretsOf(setup, language);
    // A puzzle may give only its words. Everyone then gets the same grid of them.
    const grid =
      setup.letters === undefined
        ? layOutWordSearch(secrets, { ...language.rules, seed: "", directions: setup.directions }).grid
        : parseLetters(setup.letters, setup.width);
    return searchGame(secrets, grid, setup);
  },
  board: ({ grid, entries }: SearchView, _, says) => ({
    shape: "search",
    grid,
    entries,
    progress: says.progress(entries.filter(({ found }) => found).length, entries.length),
  }),
  results: outcomesOf,
  hint: (game: SearchGame) => game.hint(),
});
