import type { GameDefinition } from "../engine/definition.ts";
import { keepSuitable, type SuitabilityOptions } from "../engine/suitability.ts";
import { readWords, type Words } from "../lists/word-input.ts";
import { languageOf } from "../words/language.ts";
import { definitionOf } from "./catalogue.ts";

/**
 * The words of a list that a game can deal, at any of its lengths unless one is given. Where it needs clues, only the
 * list's own count.
 * @example
 * suitableWords("learndle", ["fig", "pear", "ice cream"]); // ["pear"]
 */
export function suitableWords(
  game: string | GameDefinition,
  words: Words,
  options: SuitabilityOptions = {},
): readonly string[] {
  const [list, definition] = [readWords(words, languageOf(options)), definitionOf(game)];
  const suitable = keepSuitable(list.words, definition, options);
  return definition.needsClues?.(options) ? suitable.filter((word) => list.clues.has(word)) : suitable;
}
