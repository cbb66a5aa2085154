import * as v from "valibot";
import type { GameJson } from "../engine/game.ts";
import { gameJsonSchema, parseSaved } from "../games/restore.ts";
import { countSchema, recordFields } from "../records/record-schema.ts";
import type { DealerState } from "./dealer.ts";
import type { GameNotes } from "./dealt-game.ts";
import type { SeriesErrorCode, SeriesSnapshot } from "./snapshot.ts";

/** A series that has been saved, for `Series.restore`. It holds the secret, but no word list. Treat it as opaque. */
export interface SeriesJson {
  /** The version of this format. */
  readonly version: 1;
  /** Which game is played. */
  readonly game: string;
}

/** What the last command led to. A page is made again from its name. */
export interface Reply extends Pick<SeriesSnapshot, "messages" | "error" | "hint"> {
  readonly page?: "help" | "review" | "share" | "share-plain";
}

export interface SavedGame extends GameNotes {
  /** Without its dictionary. An evil game has the word that it stands at in place of its words. */
  readonly json: GameJson<string>;
  readonly evil?: boolean;
}

/** What a series carries from one game to the next. */
export interface Tally {
  /** Undefined until the player gives a name. */
  player?: string;
  /** The first game counts from here, so that a daily puzzle keeps its date while the player types a name. */
  readonly openedAt: number;
  /** How many games there have been. */
  number: number;
  /** The highest score, once a game has scored. */
  best?: number;
  /** The number of the game after which the player was consoled. */
  consoledIn?: number;
}

export interface RoundsState extends Tally {
  readonly hasSaveFailed: boolean;
  readonly dealer: DealerState;
  readonly current?: SavedGame;
}

/** While there is a game, its status tells `playing` from `result`. */
export type Stage = "name" | "secret" | "game" | "over";

export interface SeriesState extends SeriesJson, RoundsState {
  readonly stage: Stage;
  readonly reply: Reply;
}

/** Throws a RangeError that names the fault. */
export function parseSeriesJson(json: unknown): SeriesState {
  const { id, player, startedAt, day, daily, dailyList, counted, shared, assisted, clue, written, dealing } =
    recordFields();
  const [count, words, flag] = [countSchema(), v.array(v.string()), v.optional(v.boolean())];
  const schema: v.GenericSchema<unknown, SeriesState> = v.object({
    version: v.literal(1),
    game: v.string(),
    stage: v.picklist(["name", "secret", "game", "over"]),
    player: v.optional(player),
    openedAt: startedAt,
    number: count,
    best: v.optional(v.number()),
    consoledIn: v.optional(count),
    hasSaveFailed: v.boolean(),
    dealer: v.intersect([
      v.nonOptional(dealing),
      v.object({ spelling: v.optional(v.object({ only: v.optional(words), dealt: words, missed: words })) }),
    ]),
    current: v.optional(
      v.object({
        ticket: v.object({ id, player, startedAt, day, daily, dailyList, counted, shared }),
        assisted,
        clue,
        written,
        isClueShown: flag,
        clueAt: v.optional(count),
        isReady: flag,
        nudgedAt: v.optional(count),
        json: gameJsonSchema(),
        evil: flag,
      }),
    ),
    reply: v.object({
      messages: v.array(
        v.object({
          tone: v.picklist(["info", "good", "bad", "warning"]),
          text: v.string(),
          kind: v.optional(v.picklist(["clue", "hint"])),
        }),
      ),
      error: v.optional(
        v.object({ code: v.custom<SeriesErrorCode>((code) => typeof code === "string"), message: v.string() }),
      ),
      hint: v.optional(v.object({ guess: v.string() })),
      page: v.optional(v.picklist(["help", "review", "share", "share-plain"])),
    }),
  });
  const state = parseSaved(schema, json);
  if (state.stage === "game" && state.current === undefined) throw new RangeError("current: The game is missing.");
  return state;
}
