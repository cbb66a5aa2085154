import type { GameDefinition } from "../engine/definition.ts";
import { keepSuitable, type SuitabilityOptions } from "../engine/suitability.ts";
import { readWords, type Words } from "../lists/word-input.ts";
import { languageOf } from "../words/language.ts";
import { definitionOf } from "./catalogue.ts";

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
