import { type MessageOptions, type Messages, withMessages } from "../messages/catalogue.ts";
import { type Language, type LanguageOptions, languageOf } from "../words/language.ts";
import { isSingleWord } from "../words/word-entry.ts";
import { readWords, type Words } from "../words/word-input.ts";
import { definitionOf } from "./catalogue.ts";
import type { GameDefinition, GameRules } from "./definition.ts";

/** A list and some options together leave no word to play. The message is fit to show a player. */
export class NoWordError extends RangeError {}

/** Why a game cannot deal a checked word. */
export function whyUnsuitable(
  word: string,
  game: GameDefinition,
  rules: GameRules,
  language: Language,
  messages: Messages,
): string | undefined {
  return fitsLengths(word, game, language)
    ? game.unwinnable?.(word, rules, language, messages)
    : messages.words.notOfLengths(game.lengths?.min ?? 0, game.lengths?.max ?? 0);
}

function fitsLengths(word: string, { lengths }: GameDefinition, language: Language): boolean {
  if (lengths === undefined) return true;
  const length = language.count(word);
  return length >= lengths.min && length <= lengths.max && isSingleWord(word);
}

/** The options that decide which words a game can deal. */
export interface SuitabilityOptions extends GameRules, LanguageOptions, MessageOptions {
  /** Only words of this length. */
  readonly length?: number;
}

export function keepSuitable(
  words: readonly string[],
  game: GameDefinition,
  options: SuitabilityOptions,
): readonly string[] {
  const { length } = options;
  // A list may have hundreds of thousands of words, and this is on the way to the first prompt.
  if (length === undefined && game.lengths === undefined && game.unwinnable === undefined) return words;
  const [language, messages] = [languageOf(options), withMessages(options.messages)];
  return words.filter(
    (word) =>
      (length === undefined || language.count(word) === length) &&
      fitsLengths(word, game, language) &&
      game.unwinnable?.(word, options, language, messages) === undefined,
  );
}

/**
 * The words of a list that a game can deal, at any of its lengths unless one is given.
 * @example
 * suitableWords("learndle", ["fig", "pear", "ice cream"]); // ["pear"]
 */
export function suitableWords(
  game: string | GameDefinition,
  words: Words,
  options: SuitabilityOptions = {},
): readonly string[] {
  return keepSuitable(readWords(words, languageOf(options)).words, definitionOf(game), options);
}
