import { defineGame } from "../../engine/define-game.ts";
import type { GameDefinition } from "../../engine/definition.ts";
import { optionalText } from "../../engine/field-checks.ts";
import { textOf } from "../../engine/messages.ts";
import { secretOf } from "../../engine/replay.ts";
import { languageOf } from "../../words/language.ts";
import { makeRandom, shuffled } from "../../words/random.ts";
import { requireWord } from "../../words/word-entry.ts";
import { hasTwoLetters, scramble } from "./scramble.ts";
import {
  type UnscrambleGame,
  type UnscrambleSentences,
  type UnscrambleView,
  unscrambleGame,
} from "./unscramble-game.ts";

const english: UnscrambleSentences = {
  letters: "Letters",
  otherLetters: "Use each of the letters shown, and no others.",
  otherWord: (guess, beginning) =>
    `"${guess}" is a word too, but this one starts with "${beginning}". That try was free.`,
  placed: (letter, place) => `Letter ${place} is "${letter}".`,
  noMoreHints: "Only one letter is left to place. Type the whole word.",
  oneLetter: "all its letters are the same",
};

export const unscramble: GameDefinition = defineGame({
  name: "unscramble",
  title: "Unscramble",
  summary: "Put a word's letters back in order",
  rules: () => [
    "The letters of a word are mixed up. Type the word, in small or capital letters.",
    "You have three tries. If you make a different real word, that try is free.",
  ],
  notes: ["Spaces and hyphens are already in place. You do not have to type them, or any accents."],
  prompt: "Put the letters in order",
  hintHelp: "Puts one more letter in place",
  sentences: english,
  usesLexicon: true,
  mostWrongUnaided: 0,
  histogram: { counts: "guesses", from: 1, to: 3 },
  unwinnable: (word, _, language, messages) =>
    hasTwoLetters(word, language) ? undefined : String(textOf(unscramble, messages).sentences?.oneLetter),
  setupFields: { scramble: optionalText },
  deal(dealing) {
    const [secret = ""] = dealing.drawn;
    return { secret, scramble: scramble(secret, dealing) };
  },
  start(setup) {
    const language = languageOf(setup);
    const secret = requireWord(secretOf(setup), language);
    // A puzzle may give only its word. Everyone then gets the same scramble of it.
    const random = makeRandom(secret);
    const letters =
      setup.scramble ?? scramble(secret, { language, excluded: [], shuffled: (items) => shuffled(items, random) });
    return unscrambleGame(secret, letters, setup);
  },
  board: ({ letters, guesses, status }: UnscrambleView, _, says) => ({
    shape: "rack",
    label: says.letters,
    letters,
    wrongWords: status === "won" ? guesses.slice(0, -1) : guesses,
  }),
  hint: (game: UnscrambleGame) => game.hint(),
});
