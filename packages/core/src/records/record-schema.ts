import * as v from "valibot";
import { isDay } from "../calendar/dates.ts";
import { gameJsonSchema } from "../games/restore.ts";
import { type GameRecord, RECORDED_LISTS, type RecordedList } from "./record.ts";

/** A schema for each field of a type. */
type FieldsOf<Type> = { [Key in keyof Required<Type>]: v.GenericSchema<unknown, Type[Key]> };

/** The end of the year 9999, after which a date needs more digits. */
const LAST_MOMENT = 253_402_300_799_999;
/** Going on from a place in the order of words takes that many draws, so damage must not make it endless. */
const MOST_DEALS = 10_000_000;

export function countSchema(most: number = Number.MAX_SAFE_INTEGER): v.GenericSchema<unknown, number> {
  const isCount = (value: unknown): boolean => Number.isInteger(value) && Number(value) >= 0 && Number(value) <= most;
  return v.custom<number>(isCount, "Not a count");
}

/** The fields that a record has in memory and in store alike. */
export function recordFields(): FieldsOf<Omit<GameRecord<string>, "words" | RecordedList>> {
  const day = v.custom<string>((value) => isDay(value as string), "Not a date");
  const moment = v.custom<number>(
    (value) => typeof value === "number" && value >= 0 && value <= LAST_MOMENT,
    "Not a time",
  );
  const [count, words] = [countSchema(), v.array(v.string())];
  const text = v.optional(v.string());
  const outcome = v.object({
    word: v.string(),
    found: v.boolean(),
    assisted: v.optional(v.boolean()),
    misspellings: v.optional(words),
    clue: text,
    written: text,
  });
  return {
    game: gameJsonSchema(),
    id: v.string(),
    player: v.string(),
    startedAt: moment,
    updatedAt: moment,
    day,
    daily: v.optional(day),
    dailyList: text,
    length: v.optional(v.pipe(count, v.minValue(1))),
    anyLength: v.optional(v.literal(true)),
    list: text,
    handOut: text,
    handOutSize: v.optional(count),
    written: text,
    clue: text,
    sentence: text,
    otherSpellings: v.optional(words),
    clueShown: v.optional(v.literal(true)),
    clueAt: v.optional(count),
    previewHidden: v.optional(v.literal(true)),
    assisted: v.boolean(),
    counted: v.boolean(),
    shared: v.optional(v.literal(true)),
    invitation: text,
    practice: v.optional(v.literal(true)),
    match: v.optional(v.object({ names: v.tuple([v.string(), v.string()]), points: v.tuple([count, count]) })),
    dealing: v.optional(v.object({ seed: v.string(), deals: countSchema(MOST_DEALS) })),
    spelling: v.optional(v.object({ size: count, left: words, missed: words })),
    result: v.optional(
      v.object({
        status: v.picklist(["won", "lost", "quit"]),
        secret: v.string(),
        wrong: count,
        score: v.optional(count),
        guesses: v.optional(count),
        words: v.optional(v.array(outcome)),
        missed: v.optional(words),
        misspellings: v.optional(words),
      }),
    ),
  };
}

/** Throws a RangeError that names the fault unless this has the form of a record. It may have been saved without its lists. */
export function requireRecord(record: unknown, source: string): GameRecord<string> {
  const list = v.optional(v.custom(Array.isArray, "Not a list"));
  const schema = v.object({ ...recordFields(), ...v.entriesFromList(["words", ...RECORDED_LISTS], list) });
  const check = v.safeParse(schema, record, { abortEarly: true });
  if (check.success) return { words: [], ...(record as Omit<GameRecord<string>, "words">) };
  const path = v.getDotPath(check.issues[0]);
  const fault = path ? `its field "${path}" is missing or wrong` : "it is not an object";
  throw new RangeError(`${source} must be a record as a keeper's save gets it, but ${fault}.`);
}
