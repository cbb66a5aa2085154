import * as v from "valibot";
import { printable } from "../words/printable.ts";
import { GAMES, isGameName } from "./catalogue.ts";
import type { Game, GameJson, GameName } from "./game.ts";

let schema: v.GenericSchema<unknown, GameJson> | undefined;

/** Made on first use, so that importing the library does no work. */
export function gameJsonSchema(): v.GenericSchema<unknown, GameJson> {
  if (schema) return schema;
  const words = v.array(v.string());
  schema = v.object({
    version: v.literal(1),
    game: v.custom<GameName>(isGameName, "Not the name of a game"),
    setup: v.object({
      secret: v.optional(v.string()),
      words: v.optional(words),
      lang: v.optional(v.string()),
      maxWrongGuesses: v.optional(v.number()),
      maxGuesses: v.optional(v.number()),
      bank: v.optional(words),
      player: v.optional(v.object({ name: v.string(), score: v.number() })),
      hard: v.optional(v.boolean()),
      dictionary: v.optional(words),
    }),
    moves: words,
    quit: v.optional(v.literal(true)),
  });
  return schema;
}

function parseGameJson(json: unknown): GameJson {
  const data: unknown = typeof json === "string" ? JSON.parse(json) : json;
  const version = (data as { version?: unknown } | null | undefined)?.version;
  if (typeof version === "number" && version > 1) throw new RangeError("It was saved by a newer version of wordgames.");
  const result = v.safeParse(gameJsonSchema(), data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new RangeError(`${v.getDotPath(issue) ?? "The top level"}: ${issue.message}.`);
}

/**
 * Brings back a game from its `toJSON()`, given as an object or as JSON text, by replaying its moves.
 * Throws a RangeError that names the fault if the data is damaged.
 */
export function restoreGame(json: unknown): Game {
  try {
    const { game: name, setup, moves, quit } = parseGameJson(json);
    const game = GAMES[name].start(setup, moves);
    if (quit && game.giveUp().status !== "quit") throw new RangeError("It was given up after it had ended.");
    return game;
  } catch (cause) {
    const fault = cause instanceof SyntaxError ? "It is not valid JSON." : (cause as Error).message;
    throw new RangeError(`This saved game cannot be restored. ${printable(fault, 200)}`, { cause });
  }
}
