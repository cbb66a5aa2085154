import * as v from "valibot";
import { isGameName } from "../games/catalogue.ts";
import type { GameJson, GameSetup } from "../games/game.ts";
import { gameJsonSchema } from "../games/restore.ts";
import { printable } from "../words/printable.ts";
import { isDay } from "./dates.ts";
import type { GameResult } from "./game-result.ts";
import type { GameRecord } from "./record.ts";

export const RECORD_FORMAT = 1;

/** The names of the word lists that a record leaves out, because many records share them. */
export interface ListNames {
  /** The record's `words`. */
  readonly words: string;
  /** The record's `clues`. */
  readonly clues?: string;
  /** An evil setup's `words`. */
  readonly evil?: string;
  /** The setup's `dictionary`. */
  readonly dictionary?: string;
}

/** A `GameRecord` as it is kept for good. */
export interface StoredRecord extends Omit<GameRecord, "words" | "clues" | "game"> {
  readonly format: typeof RECORD_FORMAT;
  readonly game: Omit<GameJson, "setup"> & { readonly setup: Omit<GameSetup, "words" | "dictionary"> };
  readonly lists: ListNames;
  /** Present once the game is over. */
  readonly result?: GameResult;
}

export type RecordCheck =
  | { readonly kind: "record"; readonly record: StoredRecord }
  | { readonly kind: "newer" }
  | { readonly kind: "damaged"; readonly fault: string };

/** Whether an id or a list's name is safe as a file name on every system. */
export function isStoredName(name: string): boolean {
  return /^[a-z0-9-]{1,100}$/.test(name);
}

/** The end of the year 9999, after which a date needs more digits. */
const LAST_MOMENT = 253_402_300_799_999;
let schema: v.GenericSchema<unknown, StoredRecord> | undefined;

function makeSchema(): v.GenericSchema<unknown, StoredRecord> {
  const name = v.custom<string>((value) => typeof value === "string" && isStoredName(value));
  const day = v.custom<string>((value) => typeof value === "string" && isDay(value));
  const count = v.custom<number>((value) => Number.isSafeInteger(value) && (value as number) >= 0);
  const moment = v.custom<number>((value) => typeof value === "number" && value >= 0 && value <= LAST_MOMENT);
  return v.object({
    format: v.literal(RECORD_FORMAT),
    id: name,
    player: v.string(),
    startedAt: moment,
    updatedAt: moment,
    day,
    daily: v.optional(day),
    length: v.optional(v.pipe(count, v.minValue(1))),
    clue: v.optional(v.string()),
    assisted: v.boolean(),
    counted: v.boolean(),
    spelling: v.optional(
      v.object({
        size: count,
        left: v.array(v.string()),
        missed: v.array(v.string()),
      }),
    ),
    game: gameJsonSchema(),
    lists: v.object({ words: name, clues: v.optional(name), evil: v.optional(name), dictionary: v.optional(name) }),
    result: v.optional(
      v.object({
        status: v.picklist(["won", "lost", "quit"]),
        secret: v.string(),
        wrong: count,
        score: v.optional(count),
      }),
    ),
  });
}

/** Checks the form of a stored record. Whether its moves can be played is known only by replaying them. */
export function parseStoredRecord(text: string): RecordCheck {
  let data: unknown;
  try {
    // An editor may have added a byte order mark.
    data = JSON.parse(text.startsWith("\ufeff") ? text.slice(1) : text);
  } catch {
    return { kind: "damaged", fault: text === "" ? "it is empty" : "it is not valid JSON" };
  }
  schema ??= makeSchema();
  const check = v.safeParse(schema, data, { abortEarly: true });
  if (check.success) return { kind: "record", record: check.output };
  if (isNewer(data)) return { kind: "newer" };
  const path = v.getDotPath(check.issues[0]);
  return { kind: "damaged", fault: path ? `"${printable(path)}" is missing or wrong` : "it is not a record" };
}

/** A later version may have a new format, a new form of game JSON, or a game that this one lacks. */
function isNewer(data: unknown): boolean {
  const { format, game } = (data ?? {}) as { format?: unknown; game?: { version?: unknown; game?: unknown } | null };
  const isLater = (version: unknown, known: number): boolean => typeof version === "number" && version > known;
  return (
    isLater(format, RECORD_FORMAT) ||
    isLater(game?.version, 1) ||
    (typeof game?.game === "string" && !isGameName(game.game))
  );
}
