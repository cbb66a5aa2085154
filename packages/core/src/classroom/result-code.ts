import { DAY_MS, dayNumber } from "../calendar/dates.ts";
import type { GameDefinition } from "../engine/definition.ts";
import { ownValues, replay } from "../engine/replay.ts";
import { findGame, type OwnGames } from "../games/catalogue.ts";
import type { GameRecord } from "../records/record.ts";
import { languageFor } from "../words/language.ts";
import { checksum, toSymbols } from "./codes.ts";
import { abbreviateMove, joinWords } from "./grid-entry.ts";
import { type GameEntry, packSheet, type ResultSheet } from "./result-layout.ts";

/** A code is this mark, a version, the body's length, a checksum and the body. The length lets it span several lines. */
export const MARK = "WGR";
export const VERSION = 2;
/** For each version, how many symbols the body's length takes, and the most that it may be. */
export const LENGTHS = {
  1: { width: 3, most: 20_000 },
  2: { width: 4, most: 250_000 },
} as const;

/** A game's words, its moves and the rest of its setup. */
function playOf(
  { game, written, result }: GameRecord<string>,
  definition: GameDefinition | undefined,
): Pick<GameEntry, "secret" | "moves" | "values"> {
  const { secrets } = game.setup;
  const moves = definition?.shortestMoves?.(replay(definition, game)) ?? game.moves;
  const own = definition ? ownValues(definition, game.setup) : [];
  // Several boards' secrets are among the values, so one of them is enough here.
  if (!secrets || !definition?.wholeList)
    return { secret: secrets?.[0] ?? written ?? result?.secret ?? "", moves, values: [secrets, ...own] };
  const writtenForm = (word: string): string =>
    (result?.words ? result.words.find((each) => each.word === word)?.written : written) ?? word;
  return {
    secret: joinWords(secrets.map(writtenForm)),
    moves: moves.map((move) => abbreviateMove(move, secrets)),
    values: [undefined, ...own],
  };
}

/**
 * A short code for a pupil to hand in, from the records of one list: their name, the hand-out, and each game's words, day
 * and moves. An evil or a fair game is stored as an ordinary one. The code is not proof against cheating. Throws a
 * RangeError if no game is over.
 * @example
 * const code = resultCode(records); // "WGR2..."
 * classReport(readResultCodes(`Here is mine: ${code}`).results.flatMap((result) => result.records));
 */
export function resultCode(records: readonly GameRecord<string>[], options?: OwnGames): string {
  const finished = [...new Map(records.flatMap((record) => (record.result ? [[record.id, record]] : []))).values()];
  const [first] = finished.sort((a, b) => a.startedAt - b.startedAt);
  if (first === undefined) throw new RangeError("A result code needs the record of a game that is over.");
  if (finished.some(({ game, player }) => game.game !== first.game.game || player !== first.player)) {
    throw new RangeError("A result code holds one player's games of one kind.");
  }
  if (finished.some(({ handOut }) => handOut !== first.handOut)) {
    throw new RangeError("A result code holds the games of one hand-out.");
  }
  const definition = findGame(first.game.game, options);
  const { lang = "", maxWrongGuesses = 0, maxGuesses = 0, hard = false } = first.game.setup;
  const sheet: ResultSheet = {
    game: first.game.game,
    player: first.player,
    // She may have named the list, or renamed it, since the first game.
    list: (first.handOut === undefined ? first : finished.at(-1))?.list ?? "",
    handOut: first.handOut ?? "",
    handOutSize: finished.at(-1)?.handOutSize ?? 0,
    lang,
    maxWrongGuesses,
    // An evil game of words has no limit on guesses, so the ordinary game that stands for it needs room for them all.
    maxGuesses:
      maxGuesses ||
      (first.game.setup.words && !maxWrongGuesses ? Math.max(...finished.map(({ game }) => game.moves.length + 1)) : 0),
    hard,
    games: finished.map((record) => ({
      ...playOf(record, definition),
      assisted: record.assisted,
      quit: record.game.quit === true,
      practice: record.practice === true,
      startedAt: Math.floor(record.startedAt),
      dayShift: Math.sign(dayNumber(record.day) - Math.floor(record.startedAt / DAY_MS)),
    })),
  };
  const { lower } = languageFor(lang || undefined);
  // The word is read back with its capitals, and where they count it must not gain any that the move lacked.
  const hasStrictGame = finished.some(({ game }) => game.setup.strict);
  const body = packSheet(sheet, (move, secret) => move === (hasStrictGame ? secret : lower(secret)));
  const { width, most } = LENGTHS[VERSION];
  if (body.length > most) throw new RangeError("These are too many games for one result code.");
  return `${MARK}${VERSION}${toSymbols(BigInt(body.length), width)}${checksum(body)}${body}`;
}
