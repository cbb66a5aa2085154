import { scheduledPuzzle } from "../daily/schedule.ts";
import type { GameRules } from "../games/definition.ts";
import type { AnySeriesOptions, Puzzle } from "../series/options.ts";
import { printable } from "../words/printable.ts";
import type { GameChoices } from "./setup.ts";
import type { WordPack } from "./word-pack.ts";

/**
 * The options with which a `Series` plays a pack's words. Throws a RangeError for a theme or a level that it lacks.
 * @example
 * new Series({ game: "hangman", ...packOptions(englishPack, { theme: "kitchen" }) });
 */
export function packOptions(
  pack: WordPack,
  { theme, level = "normal" }: Pick<GameChoices, "theme" | "level"> = {},
): Pick<
  AnySeriesOptions,
  "words" | "lang" | "ownLetters" | "keyboard" | "dictionary" | "define" | "capitals" | "listName"
> {
  const { lang, ownLetters, keyboard, dictionary, define, capitals } = pack;
  const themed = theme === undefined ? undefined : pack.themes().find(({ name }) => name === theme);
  if (theme !== undefined && !themed) throw new RangeError(`${pack.name} has no theme "${printable(theme, 40)}".`);
  if (!pack.levels.includes(level))
    throw new RangeError(`${pack.name} has only the levels ${pack.levels.join(" and ")}.`);
  const words = themed?.words ?? { words: pack.answers(level), clues: new Map(), skipped: [], notes: [] };
  return { words, lang, ownLetters, keyboard, dictionary, define, capitals, listName: themed?.title };
}

/** A pack's puzzle of a date. Throws as `dailyPuzzle` does. */
export function packPuzzle(pack: WordPack, game: string, day: string, { hard }: Pick<GameRules, "hard"> = {}): Puzzle {
  const { setup, daily } = scheduledPuzzle(pack.schedules, game, day);
  return { setup: { ...setup, lang: pack.lang, ownLetters: pack.ownLetters, hard }, daily };
}
