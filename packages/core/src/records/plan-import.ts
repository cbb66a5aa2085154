import { DEFAULT_PLAYER_NAME } from "../engine/names.ts";
import { groupBy } from "../words/group-by.ts";
import { printable } from "../words/printable.ts";
import { MAX_NAME_LENGTH, playerKey } from "./players.ts";
import { isBegun } from "./record.ts";
import type { StoredRecord } from "./stored-record.ts";

/** Games that were kept in one place, such as a data folder. Within it, one name is one person. */
export interface ImportSource {
  /** A word or two for the place, such as a folder's name. It tells two players of one name apart. */
  readonly label: string;
  /** Those that are unfinished are passed over. */
  readonly records: readonly StoredRecord[];
  /** A list that the records name, or undefined if it is lost. */
  readList(name: string): readonly string[] | undefined;
}

/**
 * Why games go to a certain player.
 * - `asked`: the option `as` or `playerFor` says so.
 * - `known`: some of them are there already, as that player's.
 * - `new`: nobody has the name yet.
 * - `same-name`: somebody has the name, and nothing shows whether it is the same person.
 * - `namesake`: somebody of that name has played one of these games differently, so this is someone else.
 * - `nameless`: they are the default player's, who is someone else in each place.
 */
export type ImportReason = "asked" | "known" | "new" | "same-name" | "namesake" | "nameless";

/** What becomes of the games of one name in one source. */
export interface PlayerImport<Source extends ImportSource = ImportSource> {
  /** Where they come from. */
  readonly source: Source;
  /** The name that they have there. */
  readonly name: string;
  /** The name that they get. */
  readonly player: string;
  /** Why they get it. */
  readonly reason: ImportReason;
  /** The records to keep. None has an id that the player has finished. Their lists are named as in the source. */
  readonly added: readonly StoredRecord[];
  /** The records that already stand for the others. */
  readonly alreadyThere: readonly StoredRecord[];
  /** How many of `added` are a second go at a daily puzzle, and so are kept but not counted. */
  readonly repeats: number;
}

/** Options for `planImport`. */
export interface ImportOptions {
  /** The player to whom every game goes, whatever name it has. */
  readonly as?: string;
  /** The player to whom the games of one name in one source go, if someone has said. False keeps them apart. */
  readonly playerFor?: (source: ImportSource, name: string) => string | false | undefined;
}

/**
 * Decides how games from elsewhere join those that are `kept`, so that none is overwritten and none counts twice.
 * It changes nothing itself.
 * @example
 * for (const { added } of planImport(kept, [{ label: "laptop", records, readList }])) kept.push(...added);
 */
export function planImport<Source extends ImportSource>(
  kept: Iterable<StoredRecord>,
  sources: readonly Source[],
  { as, playerFor }: ImportOptions = {},
): PlayerImport<Source>[] {
  const ledger = new Ledger(kept);
  const groups = sources.flatMap((source) => {
    const finished = source.records.filter(({ result }) => result).sort((a, b) => a.updatedAt - b.updatedAt);
    const byName = groupBy(finished, ({ player }) => playerKey(player));
    return Array.from(byName.values(), (records) => ({ source, records, name: records.at(-1)?.player ?? "" }));
  });
  const isNameless = (name: string): boolean => playerKey(name) === DEFAULT_PLAYER_NAME;
  const severalNameless = groups.filter(({ name }) => isNameless(name)).length > 1;

  function choose({ source, name, records }: (typeof groups)[number]): Pick<PlayerImport, "player" | "reason"> {
    const apart = (reason: ImportReason) => ({ player: ledger.freeName(name, source.label), reason });
    const asked = as ?? playerFor?.(source, name);
    if (asked !== undefined) return asked === false ? apart("asked") : { player: asked, reason: "asked" };
    // Folders that began as copies of one share their early games, so the latest says most.
    const known = records.map((record) => ledger.find(record)).findLast(Boolean)?.player;
    const player = known ?? name;
    // A source that holds both goes at a puzzle has had them joined already.
    const own = new Set(records.map((record) => ledger.find(record)));
    const differs = (record: StoredRecord): boolean => {
      const other = ledger.find(record) ? undefined : ledger.otherGo(player, record);
      return other !== undefined && !own.has(other);
    };
    if (records.some(differs)) return apart("namesake");
    if (known !== undefined) return { player, reason: "known" };
    if (isNameless(name) && (severalNameless || ledger.has(name))) return apart("nameless");
    return { player, reason: ledger.has(name) ? "same-name" : "new" };
  }

  return groups.map((group) => {
    const { player, reason } = choose(group);
    const [added, alreadyThere]: [StoredRecord[], StoredRecord[]] = [[], []];
    let repeats = 0;
    for (const record of group.records) {
      const same = ledger.find(record);
      const filed = same ?? ledger.file(record, player);
      (same ? alreadyThere : added).push(filed);
      if (!same && filed.counted !== record.counted) repeats++;
    }
    return { source: group.source, name: group.name, player, reason, added, alreadyThere, repeats };
  });
}

/** What marks a game wherever it is copied to. An id is not enough: a daily puzzle has the same one for everybody. */
function markOf(record: StoredRecord): string {
  const { player, id } = record.original ?? record;
  return JSON.stringify([playerKey(player), id, record.startedAt, record.game.moves, record.result?.secret]);
}

/** Who has which games, counting those that the plan has added so far. */
class Ledger {
  readonly #byMark = new Map<string, StoredRecord[]>();
  readonly #byPlayer = new Map<string, Map<string, StoredRecord>>();

  constructor(records: Iterable<StoredRecord>) {
    // A game that was only opened proves nothing about anyone.
    for (const record of records) if (isBegun(record)) this.#enter(record);
  }

  has(player: string): boolean {
    return this.#byPlayer.has(playerKey(player));
  }

  /** The finished record of this very game. Where both have a seed, it tells even games of one instant apart. */
  find(record: StoredRecord): StoredRecord | undefined {
    const seed = record.dealing?.seed;
    return this.#byMark.get(markOf(record))?.find(({ dealing }) => !seed || !dealing || dealing.seed === seed);
  }

  /** The player's other game of this id. The record's own unfinished self is no other game. */
  otherGo(player: string, { id, startedAt }: StoredRecord): StoredRecord | undefined {
    const holder = this.#byPlayer.get(playerKey(player))?.get(id);
    return holder?.result || holder?.startedAt !== startedAt ? holder : undefined;
  }

  freeName(name: string, label: string): string {
    const half = (text: string): string => printable(text.slice(0, MAX_NAME_LENGTH / 2 - 6)).trim();
    const nth = (count: number): string => `${half(name)} (${half(label)}${count > 1 ? ` ${count}` : ""})`;
    let count = 1;
    while (this.has(nth(count))) count++;
    return nth(count);
  }

  /** Enters a record as the player's, under another id if a finished game has its own. */
  file(record: StoredRecord, player: string): StoredRecord {
    let filed = playerKey(player) === playerKey(record.player) ? record : { ...record, player };
    for (let copy = 2; this.otherGo(player, filed)?.result; copy++) {
      filed = { ...filed, id: `${record.id.slice(0, 90)}-${copy}`, counted: record.counted && !record.daily };
    }
    if (filed !== record) filed = { ...filed, original: record.original ?? { player: record.player, id: record.id } };
    this.#enter(filed);
    return filed;
  }

  #enter(record: StoredRecord): void {
    const [key, mark] = [playerKey(record.player), markOf(record)];
    const games = this.#byPlayer.get(key) ?? new Map<string, StoredRecord>();
    this.#byPlayer.set(key, games);
    if (!games.get(record.id)?.result) games.set(record.id, record);
    if (record.result) this.#byMark.set(mark, [...(this.#byMark.get(mark) ?? []), record]);
  }
}
