import * as v from "valibot";
import type { Game, GameJson, GameName } from "../engine/game.ts";
import type { GameSections } from "../engine/messages.ts";
import { replay } from "../engine/replay.ts";
import { printable } from "../words/printable.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import { findGame, type OwnGames } from "./catalogue.ts";

let schema: v.GenericSchema<unknown, GameJson<string>> | undefined;

/** Made on first use, so that importing the library does no work. */
export function gameJsonSchema(): v.GenericSchema<unknown, GameJson<string>> {
  if (schema) return schema;
  const words = v.array(v.string());
  schema = v.object({
    version: v.literal(1),
    game: v.string(),
    // Any other fields are the game's own, and its definition checks them.
    setup: v.looseObject({
      secret: v.optional(v.string()),
      secrets: v.optional(words),
      clues: v.optional(words),
      words: v.optional(words),
      lang: v.optional(v.string()),
      ownLetters: v.optional(v.string()),
      syllableKeys: v.optional(v.boolean()),
      maxWrongGuesses: v.optional(v.number()),
      maxGuesses: v.optional(v.number()),
      bank: v.optional(words),
      player: v.optional(v.object({ name: v.string(), score: v.number() })),
      hard: v.optional(v.boolean()),
      strict: v.optional(v.boolean()),
      dictation: v.optional(v.boolean()),
      dictionary: v.optional(words),
    }),
    moves: words,
    quit: v.optional(v.literal(true)),
  });
  return schema;
}

/** Saved data of version 1, given as an object or as JSON text. Throws a RangeError that names what is wrong. */
export function parseSaved<Data>(form: v.GenericSchema<unknown, Data>, json: unknown): Data {
  const data: unknown = typeof json === "string" ? JSON.parse(json) : json;
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version === "number" && version > 1) throw new RangeError("It was saved by a newer version of wordgames.");
  const result = v.safeParse(form, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RangeError(`${v.getDotPath(issue) ?? "The top level"}: ${issue.message}.`);
}

/** Gives whatever `restore` throws as a RangeError that begins by saying what failed. */
export function restoring<Restored>(failure: string, restore: () => Restored): Restored {
  try {
    return restore();
  } catch (cause) {
    const fault = cause instanceof SyntaxError ? "It is not valid JSON." : (cause as Error).message;
    throw new RangeError(`${failure} ${printable(fault, 200)}`, { cause });
  }
}

/** Brings back a game that may be one of your own `games`, or that is to refuse guesses with your own `messages`. */
export function restoreGame<Name extends string = never>(
  json: unknown,
  options: OwnGames<Name> & SentenceOptions<GameSections>,
): Game<GameName | Name>;
/**
 * Brings back a game from its `toJSON()`, given as an object or as JSON text, by replaying its moves.
 * Throws a RangeError that names the fault if the data is damaged.
 * @example
 * const saved = JSON.stringify(new HangmanGame("avocado"));
 * restoreGame(saved).guess("o");
 */
export function restoreGame(json: unknown): Game;
export function restoreGame(json: unknown, options: OwnGames & SentenceOptions<GameSections> = {}): Game<string> {
  return restoring("This saved game cannot be restored.", () => {
    const saved = parseSaved(gameJsonSchema(), json);
    const definition = findGame(saved.game, options);
    if (definition) return replay(definition, saved, options);
    throw new RangeError(`game: "${saved.game}" is not the name of a game. Give one of your own in the option games.`);
  });
}
