import { type AnySeriesOptions, gameNamed, type Puzzle } from "@wordgames/core";
import { type GameChoices, packOptions, packPuzzle } from "@wordgames/core/menu";
import { languageFor } from "@wordgames/core/words";
import { loadPack, packOf } from "./load-pack.ts";
import { DICTIONARY_LENGTHS } from "./pack-files.ts";

/** A game to play with a pack's words. */
export interface GameRequest
  extends GameChoices,
    Pick<AnySeriesOptions, "lang" | "length" | "seed" | "maxWrongGuesses" | "maxGuesses"> {
  /** The date of a daily puzzle. */
  readonly day?: string;
  readonly puzzle?: Puzzle;
}

/** Fetches the words of a request. In a language with no pack there are none, and only a puzzle can be played. */
export async function loadOptions(request: GameRequest, definitions: boolean): Promise<AnySeriesOptions<string>> {
  const { theme, level = "normal", day, puzzle, lang, ...rules } = request;
  const game = gameNamed(request.game);
  const built = packOf(lang);
  if (built === undefined) return { ...rules, game, lang, puzzle, words: [] };
  const secret = puzzle?.setup.secret;
  const length = secret === undefined ? (rules.length ?? game.lengths?.usual) : languageFor(lang).count(secret);
  const isAnyLength = rules.twoPlayers || rules.anyLength;
  // A review needs the dictionary too, when a person chose the word.
  const needsDictionary = game.takesDictionary || rules.twoPlayers || puzzle;
  const pack = await loadPack(built, {
    level,
    length: game.lengths?.usual && !isAnyLength ? length : undefined,
    dictionaries: DICTIONARY_LENGTHS.filter((each) => needsDictionary && (isAnyLength || each === length)),
    daily: day !== undefined && game.hasDaily ? game.name : undefined,
    themes: theme !== undefined,
    // A quiz has nothing to ask without them.
    definitions: definitions || game.givesClues,
  });
  const words = packOptions(pack, { theme, level });
  if (day !== undefined) return { ...words, game, puzzle: packPuzzle(pack, game.name, day, rules) };
  return { ...words, ...rules, game, ...(puzzle && { puzzle, lang }) };
}
