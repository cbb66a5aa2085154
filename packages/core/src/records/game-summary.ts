import type { OwnGames } from "../games/catalogue.ts";
import { groupBy } from "../words/group-by.ts";
import type { LanguageOptions } from "../words/language.ts";
import { resultOfRecord } from "./game-result.ts";
import { playerKey } from "./players.ts";
import { dailyId, type GameRecord, type GameResult } from "./record.ts";
import type { StoredRecord } from "./stored-record.ts";

/** A finished game, as much of it as statistics need. */
export interface GameSummary
  extends GameResult,
    Pick<
      GameRecord,
      "id" | "player" | "startedAt" | "day" | "daily" | "assisted" | "counted" | "shared" | "list" | "written" | "clue"
    >,
    Pick<GameRecord, "dailyList" | "sentence" | "otherSpellings" | "handOut" | "handOutSize" | "practice">,
    LanguageOptions {
  /** Which game it was. */
  readonly game: string;
  /** The variations that were played. */
  readonly modes: readonly ("evil" | "hard" | "fair")[];
  /** When it ended, in milliseconds since 1970. */
  readonly finishedAt: number;
  /** How many guesses were made, right or wrong. */
  readonly guesses: number;
}

/** Games in any form and any order. Unfinished ones, and further records of one game, are passed over. */
export type SavedGames = readonly (GameRecord<string> | StoredRecord | GameSummary)[];

/** Undefined for a game that is not over. */
export function summarize(record: GameRecord<string> | StoredRecord, options?: OwnGames): GameSummary | undefined {
  if (!record?.game?.setup) throw new TypeError("Statistics are made of records, as a keeper's save gets them.");
  const result = "lists" in record ? record.result : resultOfRecord(record, options);
  if (result === undefined) return undefined;
  const { id, player, startedAt, day, daily, assisted, counted, shared, list, written, clue } = record;
  const { status, secret, wrong, score, words, missed, misspellings } = result;
  const { game, setup, moves } = record.game;
  const modes: GameSummary["modes"][number][] = [];
  if ("lists" in record ? record.lists.evil : record.game.setup.words) modes.push("evil");
  if (setup.hard) modes.push("hard");
  if (setup.bank) modes.push("fair");
  // Written out in one shape, which makes a hundred thousand of them much quicker to sort and count.
  return {
    id,
    player,
    game,
    modes,
    startedAt,
    finishedAt: record.updatedAt,
    day,
    daily,
    dailyList: record.dailyList,
    status,
    secret,
    guesses: result.guesses ?? moves.length,
    wrong,
    score,
    words,
    missed,
    assisted,
    counted,
    shared,
    misspellings,
    list,
    written,
    clue,
    sentence: record.sentence,
    otherSpellings: record.otherSpellings,
    handOut: record.handOut,
    handOutSize: record.handOutSize,
    practice: record.practice,
    lang: setup.lang,
    ownLetters: setup.ownLetters,
  };
}

function isSummary(game: SavedGames[number]): game is GameSummary {
  return (game as GameSummary | undefined)?.modes !== undefined;
}

/** One player's games. */
export interface PlayerGames {
  /** The name as their latest game spelled it. */
  readonly player: string;
  /** The games that count, in the order in which they ended. */
  readonly games: readonly GameSummary[];
}

/** Options for `gamesByPlayer`. */
export interface HistoryOptions extends OwnGames {
  /** The player's date. A game that is dated later was played under a wrong clock, and is put first. */
  readonly today?: string;
}

export function inOrderOfPlay(games: readonly GameSummary[], { today = "9999" }: HistoryOptions = {}): GameSummary[] {
  return games.toSorted(
    (a, b) =>
      Number(b.day > today) - Number(a.day > today) ||
      a.finishedAt - b.finishedAt ||
      a.startedAt - b.startedAt ||
      (a.id < b.id ? -1 : 1),
  );
}

/** A list that is edited may have two puzzles on one day, which their words tell apart. */
function dailyPuzzleOf({ game, daily, lang, dailyList, secret }: GameSummary): string {
  return dailyId(game, daily ?? "", lang) + (dailyList === undefined ? "" : ` ${secret} ${dailyList}`);
}

/**
 * An import marks a second go at a daily puzzle as not counted, but the go that came by import may be the earlier.
 * Counting the first to be finished gives the same figures on every device.
 */
function withFirstGoesCounted(games: readonly GameSummary[]): readonly GameSummary[] {
  const repeats = new Set(games.filter(({ daily, counted }) => daily && !counted).map(dailyPuzzleOf));
  if (repeats.size === 0) return games;
  const isRepeated = (game: GameSummary): boolean => game.daily !== undefined && repeats.has(dailyPuzzleOf(game));
  const toCount = new Set(games.filter((game) => game.counted && isRepeated(game)).map(dailyPuzzleOf));
  return games.map((game) => (isRepeated(game) ? { ...game, counted: toCount.delete(dailyPuzzleOf(game)) } : game));
}

/** A puzzle from a code counts only if the player has not met its word in that game before, counted or not. */
function gamesThatCount(games: readonly GameSummary[]): GameSummary[] {
  const [ids, puzzles] = [new Set<string>(), new Set<string>()];
  const anyShared = games.some(({ shared }) => shared);
  const isFirst = (seen: Set<string>, key: string): boolean => seen.size < seen.add(key).size;
  return withFirstGoesCounted(games).filter(({ id, game, secret, counted, shared }) => {
    const isNew = !anyShared || isFirst(puzzles, `${game} ${secret}`);
    return isFirst(ids, id) && counted && (isNew || !shared);
  });
}

/** Each player's counted games, in order of name. Names match whatever their case. */
export function gamesByPlayer(games: SavedGames, options?: HistoryOptions): PlayerGames[] {
  if (!Array.isArray(games)) throw new TypeError("Give the games as a list of records.");
  const summaries = games.flatMap((game) => (isSummary(game) ? game : (summarize(game, options) ?? [])));
  const spellings = groupBy(summaries, ({ player }) => player);
  // Decomposed, É sorts among the Es.
  const players = groupBy([...spellings], ([name]) => playerKey(name).normalize("NFD"));
  return [...players]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([, groups]) => {
      const own = groups.flatMap(([, group]) => group);
      const counted = gamesThatCount(inOrderOfPlay(own, options));
      const player = counted.at(-1)?.player;
      return player === undefined ? [] : { player, games: counted };
    });
}
