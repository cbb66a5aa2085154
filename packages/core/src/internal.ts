export { groupBy } from "./words/group-by.ts";
export { type Language, languageFor } from "./words/language.ts";
export { withoutMarker } from "./words/list-line.ts";
export { readPlainText } from "./words/plain-text.ts";
export { plural } from "./words/plural.ts";
export { printable } from "./words/printable.ts";
export { checkWord } from "./words/word-entry.ts";
export { WordListBuilder } from "./words/word-list.ts";

import { bundledGames } from "./games/catalogue.ts";
import type { GameDefinition, GameLengths, GameRules } from "./games/definition.ts";
import { whyUnsuitable as why } from "./games/suitability.ts";
import { englishMessages } from "./messages/catalogue.ts";
import type { Language } from "./words/language.ts";

export const GAMES: (GameDefinition & { grid?: GameLengths })[] = bundledGames.map((game) => ({
  ...game,
  grid: game.lengths,
}));
export function whyUnsuitable(
  word: string,
  game: GameDefinition,
  rules: GameRules,
  language: Language,
): string | undefined {
  return why(word, game, rules, language, englishMessages);
}
