import * as v from "valibot";
import type { GameJson, GameSetup } from "../engine/game.ts";
import { replay } from "../engine/replay.ts";
import { findGame, gameNamed, type OwnGames } from "../games/catalogue.ts";
import { printable } from "../words/printable.ts";
import { resultOf, resultOfRecord } from "./game-result.ts";
import { type GameRecord, RECORDED_LISTS, type RecordedList } from "./record.ts";
import { recordFields } from "./record-schema.ts";

/** Format 1 differs only in lacking fields and moves that format 2 may have, so it is read as it stands. */
const FORMATS = [1, 2] as const;
const LATEST_FORMAT = 2;

/** The names of the word lists that a record leaves out, because many records share them. */
export interface ListNames {
  /** The record's `words`. */
  readonly words: string;
  /** The record's `clues`. */
  readonly clues?: string;
  /** The record's `capitals`. */
  readonly capitals?: string;
  /** The record's `sentences`. */
  readonly sentences?: string;
  /** The record's `spellings`. */
  readonly spellings?: string;
  /** An evil setup's `words`. */
  readonly evil?: string;
  /** The setup's `dictionary`. */
  readonly dictionary?: string;
}

/** A `GameRecord` as it is kept for good: under a kilobyte, with names in place of its word lists. */
export interface StoredRecord extends Omit<GameRecord<string>, "words" | RecordedList | "game"> {
  /** The version of the format. */
  readonly format: 1 | 2;
  /** The game, without its lists. */
  readonly game: Omit<GameJson<string>, "setup"> & { readonly setup: Omit<GameSetup, "words" | "dictionary"> };
  /** The names of the lists. */
  readonly lists: ListNames;
  /** Marks a game of the user's own, so that it is read where its definition is absent. It can then be counted and copied, but not loaded. */
  readonly ownGame?: true;
  /** What an import, a rename or a merge has changed, as it was where the game was played. The next import knows the game by it. */
  readonly original?: Pick<GameRecord, "player" | "id">;
}

/** What some text turned out to hold. A damaged record's fault is the whole text, or else the path of a field. */
export type RecordCheck =
  | { readonly kind: "record"; readonly record: StoredRecord }
  | { readonly kind: "newer" }
  | { readonly kind: "damaged"; readonly fault: "empty" | "not-json" | "not-a-record" | { readonly field: string } };

/**
 * Whether an id or a list's name is safe as a file name on every system.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 */
export function isStoredName(name: string): boolean {
  return /^[a-z0-9-]{1,100}$/.test(name);
}

/**
 * A record in the form to keep. `nameList` keeps a list, and gives the name to find it by.
 * @example
 * const stored = storeRecord(record, (words) => lists.add(words));
 * localStorage.setItem(stored.id, JSON.stringify(stored));
 */
export function storeRecord(
  record: GameRecord<string>,
  nameList: (words: readonly string[]) => string,
  options?: OwnGames,
): StoredRecord {
  const { words, clues, capitals, sentences, spellings, game, ...fields } = record;
  const { words: evil, dictionary, ...setup } = game.setup;
  return {
    format: LATEST_FORMAT,
    ...fields,
    game: { ...game, setup },
    lists: {
      words: nameList(words),
      clues: clues && nameList(clues),
      capitals: capitals && nameList(capitals),
      sentences: sentences && nameList(sentences),
      spellings: spellings && nameList(spellings),
      evil: evil && nameList(evil),
      dictionary: dictionary && nameList(dictionary),
    },
    result: resultOfRecord(record, options),
  };
}

/**
 * A stored record made whole again. It does without the lists that `readList` cannot give, as far as the game allows.
 * Throws a RangeError if the game cannot be played.
 */
export function loadRecord(
  { format: _, original: __, ownGame: ___, lists, game: bare, ...fields }: StoredRecord,
  readList: (name: string) => readonly string[] | undefined,
  options?: OwnGames,
): GameRecord<string> {
  const { result } = fields;
  // An evil game that is left only the word it ended on gives the same feedback as it did.
  const evil = lists.evil && (readList(lists.evil) ?? (result && [result.secret]));
  if (lists.evil && !evil) throw new RangeError("An evil game cannot go on without its word list.");
  const dictionary = lists.dictionary && readList(lists.dictionary);
  const game = { ...bare, setup: { ...bare.setup, ...(evil && { words: evil }), ...(dictionary && { dictionary }) } };
  const definition = gameNamed(game.game, options);
  if (resultOf(replay(definition, game), definition)?.status !== result?.status) {
    throw new RangeError("Its moves do not lead to its result.");
  }
  const found = RECORDED_LISTS.flatMap((field) => {
    const list = lists[field] && readList(lists[field]);
    return list ? [[field, list]] : [];
  });
  return { ...fields, game, words: readList(lists.words) ?? [], ...Object.fromEntries(found) };
}

let schema: v.GenericSchema<unknown, StoredRecord> | undefined;

function makeSchema(): v.GenericSchema<unknown, StoredRecord> {
  const name = v.custom<string>((value) => typeof value === "string" && isStoredName(value));
  return v.object({
    format: v.picklist(FORMATS),
    ...recordFields(),
    id: name,
    lists: v.object({ words: name, ...v.entriesFromList([...RECORDED_LISTS, "evil", "dictionary"], v.optional(name)) }),
    ownGame: v.optional(v.literal(true)),
    original: v.optional(v.object({ player: v.string(), id: name })),
  });
}

/** Checks the form of a stored record. Whether its moves can be played is known only by loading it. */
export function parseStoredRecord(text: string, options?: OwnGames): RecordCheck {
  let data: unknown;
  try {
    // An editor may have added a byte order mark.
    data = JSON.parse(text.startsWith("\ufeff") ? text.slice(1) : text);
  } catch {
    return { kind: "damaged", fault: text === "" ? "empty" : "not-json" };
  }
  if (isNewer(data, options)) return { kind: "newer" };
  schema ??= makeSchema();
  const check = v.safeParse(schema, data, { abortEarly: true });
  if (check.success) return { kind: "record", record: check.output };
  const path = v.getDotPath(check.issues[0]);
  return { kind: "damaged", fault: path ? { field: printable(path) } : "not-a-record" };
}

/** A later version may have a new format, a new form of game JSON, or a game that this one lacks. */
function isNewer(data: unknown, options: OwnGames | undefined): boolean {
  const { format, ownGame, game } = (data ?? {}) as {
    format?: unknown;
    ownGame?: unknown;
    game?: { version?: unknown; game?: unknown } | null;
  };
  const isLater = (version: unknown, known: number): boolean => typeof version === "number" && version > known;
  return (
    isLater(format, LATEST_FORMAT) ||
    isLater(game?.version, 1) ||
    (ownGame !== true && typeof game?.game === "string" && findGame(game.game, options) === undefined)
  );
}
