// The games of a result code as records.
import * as v from "valibot";
import { addDays, DAY_MS } from "../calendar/dates.ts";
import { ownFields, replay } from "../engine/replay.ts";
import { gameNamed, type OwnGames } from "../games/catalogue.ts";
import { resultOf } from "../records/game-result.ts";
import { playerKey, playerProblem } from "../records/players.ts";
import type { GameRecord, GameResult } from "../records/record.ts";
import { type Language, languageFor } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import { hashText } from "../words/random.ts";
import { asWritten } from "../words/word-entry.ts";
import type { CodeFault } from "./codes.ts";
import { expandMove, splitWords } from "./grid-entry.ts";
import type { GameEntry, ResultSheet } from "./result-layout.ts";

/**
 * Each game's id and time. A game of a hand-out is known by when it was dealt and how it went, so it keeps its id when
 * the games of two computers come together in one code. Any other is known by its place in the run, as in version 1.
 */
function identify({ player, handOut, games }: ResultSheet): { id: string; startedAt: number }[] {
  const idOf = (moment: number, text: string, place: number): string =>
    `${moment.toString(36)}-${hashText(text).toString(36)}-${place + 1}`;
  const [pupil, runBegan] = [playerKey(player), games[0]?.startedAt ?? 0];
  let latest = -1;
  return games.map(({ startedAt, secret, moves }, at) => {
    // Games that have the same time stay in their order.
    latest = Math.max(startedAt, latest + 1);
    const id = handOut ? idOf(latest, [pupil, handOut, secret, ...moves].join(), 0) : idOf(runBegan, pupil, at);
    return { id, startedAt: latest };
  });
}

/** A grid's result, with the capitals that its words have in the code. */
function withCapitals(result: GameResult | undefined, text: string, { lower }: Language): GameResult | undefined {
  const written = new Map(splitWords(text).map((form) => [lower(form), printable(form)]));
  const words = result?.words?.map((each) => ({ ...each, written: written.get(each.word) }));
  return result && words ? { ...result, words } : result;
}

/**
 * Replays every game, so that results come from the rules and not from the code. Throws if a game cannot be replayed.
 */
export function recordsOf(sheet: ResultSheet, options: OwnGames): GameRecord<string>[] | CodeFault {
  const { player, list, handOut, handOutSize, maxWrongGuesses, maxGuesses, hard } = sheet;
  const definition = gameNamed(sheet.game, options);
  const language = languageFor(sheet.lang || undefined);
  const rules = {
    ...language.rules,
    ...(maxWrongGuesses > 0 && { maxWrongGuesses }),
    ...(maxGuesses > 0 && { maxGuesses }),
    hard,
  };
  const isGrid = definition.wholeList !== undefined;
  const secretsOf = ({ secret, values: [secrets] }: GameEntry): string[] | undefined =>
    isGrid ? splitWords(secret).map(language.lower) : v.parse(v.optional(v.array(v.string())), secrets);
  const words = [...new Set(sheet.games.flatMap((entry) => secretsOf(entry) ?? language.lower(entry.secret)))];
  const identities = identify(sheet);
  const records = sheet.games.map((entry, at): GameRecord<string> => {
    const [{ secret, assisted, quit }, secrets] = [entry, secretsOf(entry)];
    const moves = isGrid ? entry.moves.map((move) => expandMove(move, secrets ?? [])) : entry.moves;
    const own = ownFields(definition, entry.values.slice(1));
    const setup = {
      ...rules,
      ...(secrets ? { secrets } : { secret }),
      ...own,
      syllableKeys: definition.plays === "letters",
    };
    const game = replay(definition, { setup, moves, ...(quit && { quit }) });
    const [result, written] = [resultOf(game, definition), asWritten(secret, game.getSecret(), language)];
    const { id, startedAt } = identities[at] as (typeof identities)[number];
    return {
      id,
      player,
      startedAt,
      updatedAt: startedAt,
      day: addDays("1970-01-01", Math.floor(entry.startedAt / DAY_MS) + entry.dayShift),
      game: game.toJSON(),
      words,
      ...(list !== "" && { list: printable(list) }),
      ...(handOut !== "" && { handOut: printable(handOut) }),
      ...(handOutSize > 0 && { handOutSize }),
      ...(entry.practice && { practice: true }),
      ...(written !== undefined && { written }),
      assisted,
      counted: true,
      result: isGrid ? withCapitals(result, secret, language) : result,
    };
  });
  const isSound = records.length > 0 && records.every(({ result }) => result) && playerProblem(player) === undefined;
  return isSound ? records : "damaged";
}
