import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { optionalFlag } from "../../engine/field-checks.ts";
import { QUIZ } from "../../engine/quiz.ts";
import { secretOf } from "../../engine/replay.ts";
import { isLetter, requireList } from "../../words/word-entry.ts";
import { slipTiles } from "./slips.ts";
import { type SpellSentences, spellGame } from "./spell-game.ts";

const english: SpellSentences = {
  otherWord: (guess, letter) =>
    `"${guess}" is a real word, but we want a different one. It starts with "${letter}". That try was free.`,
  firstLetter: (letter) => `It starts with "${letter}".`,
};

export const spell: GameDefinition = defineGame({
  name: "spell",
  title: "Spell",
  summary: "Read the clue and spell the word",
  rules: ({ strict }) => [
    strict
      ? "Type the word exactly. Accents and capital letters count."
      : "Type the word. Accents count, but you can use small or capital letters.",
    "You have two tries. After a mistake, you see where it was.",
  ],
  notes: [
    "If a word has no clue, you look at it first. Then it is hidden, and you type it.",
    "If you type a different real word, that try is free and you see the first letter. This is off in strict mode.",
  ],
  sentences: english,
  ...QUIZ,
  // Only for programs that still read it.
  isQuiz: true,
  options: ["strict", "dictation"],
  usesLexicon: true,
  mostWrongUnaided: 0,
  histogram: { counts: "guesses", from: 1, to: 2 },
  tiles: slipTiles,
  // Codes hold these fields. A game that was saved without them is replayed without them, and so keeps its result.
  setupFields: {
    spellings: (value) => (value === undefined ? undefined : requireList(value as string[])),
    strict: optionalFlag,
  },
  deal({ drawn: [secret = ""], spellingsOf, rules }) {
    const [written = secret, ...others] = spellingsOf(secret);
    // Capitals matter only in a strict game, and would make every other game's codes longer.
    const spellings = rules.strict && written !== secret ? [written, ...others] : others;
    return { secret, spellings: spellings.length > 0 ? spellings : undefined, strict: rules.strict };
  },
  start: (setup) => spellGame(secretOf(setup), setup),
  board({ cells, status }, rows, says) {
    const letter = status === "playing" ? cells.find((cell) => cell !== null && isLetter(cell)) : undefined;
    return { shape: "quiz", rows, ...(letter && { note: says.firstLetter(letter) }) };
  },
});
