import { defineGame } from "../../engine/define-game.ts";
import type { Dealing, GameDefinition } from "../../engine/definition.ts";
import { optionalText } from "../../engine/field-checks.ts";
import { secretsOf } from "../../engine/grid-words.ts";
import { layOutCrossword } from "../../puzzles/crossword.ts";
import type { Placement } from "../../puzzles/layout.ts";
import { languageOf } from "../../words/language.ts";
import { IN_ONE_GRID, inOrderOf } from "../in-one-grid.ts";
import { type CrosswordGame, type CrosswordView, crosswordGame } from "./crossword-game.ts";
import { MAX_SIDE, makePlaces, parsePlaces } from "./places.ts";
import { crosswordSentences, labelOf } from "./sentences.ts";

/** Long words that meet only at their ends would make a grid too large to keep or to play, so it then takes fewer. */
function layOut(words: readonly string[], dealing: Dealing): readonly Placement[] {
  const { width, height, entries } = layOutCrossword(words, { ...dealing.language.rules, seed: dealing.seed });
  return Math.max(width, height) <= MAX_SIDE ? entries : layOut(words.slice(0, words.length / 2), dealing);
}

export const crossword: GameDefinition = defineGame({
  name: "crossword",
  title: "Crossword",
  summary: "Fill in the grid from its clues",
  rules: () => [
    "Write the word for each clue in the grid. You do not have to type spaces or accents.",
    "A wrong word stays until you change it. You win when every word is right.",
  ],
  notes: [
    "To write a word in a line, give its clue first: 1a otter, or 2 down heron. Type _ for an empty square.",
    "Checking a word or revealing a letter counts as help with that word.",
  ],
  prompt: "Your answer (like this: 1a otter)",
  hintHelp: "Reveals a letter of a word that is not right yet",
  commands: {
    check: "Marks the wrong letters in every full word, or in one: /check 1a",
    reveal: "Shows a letter: /reveal 1a, or the whole word: /reveal 1a all",
  },
  sentences: crosswordSentences,
  ...IN_ONE_GRID,
  hasDaily: true,
  needsClues: () => true,
  setupFields: { places: optionalText },
  deal(dealing) {
    const entries = layOut(dealing.drawn, dealing);
    return { secrets: entries.map(({ word }) => word), places: makePlaces(entries) };
  },
  start(setup) {
    const language = languageOf(setup);
    const secrets = secretsOf(setup, language);
    if (setup.places !== undefined) return crosswordGame(parsePlaces(setup.places, secrets), setup);
    // A puzzle may give only its words. Everyone then gets the same grid of them.
    return crosswordGame(inOrderOf(secrets, layOutCrossword(secrets, { ...language.rules, seed: "" })), setup);
  },
  board: ({ squares, entries }: CrosswordView, _, says) => ({
    shape: "crossword",
    squares,
    entries: entries.map((entry) => ({ ...entry, label: labelOf(entry, says) })),
    headings: { across: says.acrossHeading, down: says.downHeading },
    marks: { right: says.right, wrong: says.wrong, revealed: says.revealed },
    progress: says.progress(entries.filter(({ isFull }) => isFull).length, entries.length),
  }),
  results: ({ results = [] }: CrosswordView) => results,
  hint: (game: CrosswordGame) => game.hint(),
  shortestMoves: (game: CrosswordGame) => game.shortestMoves(),
});
