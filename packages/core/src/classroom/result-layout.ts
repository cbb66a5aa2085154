// What a result code holds, as one whole number. Codes are kept, so nothing here changes: a new layout takes the next version.
import { Packer, Unpacker } from "../sharing/packing.ts";

/** One game, with all that is needed to replay it. */
export interface GameEntry {
  /** As it was written. */
  readonly secret: string;
  readonly moves: readonly string[];
  readonly assisted: boolean;
  readonly quit: boolean;
  /** The rest of its setup: its `secrets`, if it has several, and then the values of its own fields. */
  values: readonly unknown[];
}

/** A pupil's games of one list. */
export interface ResultSheet {
  readonly game: string;
  readonly player: string;
  readonly list: string;
  readonly lang: string;
  /** When the first game was dealt, in milliseconds since 1970. */
  readonly startedAt: number;
  /** The pupil's date then, in days after the date in UTC: -1, 0 or 1. */
  readonly dayShift: number;
  readonly maxWrongGuesses: number;
  readonly maxGuesses: number;
  readonly hard: boolean;
  readonly games: readonly GameEntry[];
}

const MOMENTS = 2 ** 43;
const USUAL_CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** What comes next in a game: no more moves, the word itself, or a move that is spelled out. */
const [NO_MORE, THE_WORD, SPELLED_OUT, KINDS_OF_MOVE] = [0, 1, 2, 3];

export function packSheet(sheet: ResultSheet, isTheWord: (move: string, secret: string) => boolean): bigint {
  const { game, player, list, lang, games } = sheet;
  const texts = [game, player, list, lang, ...games.flatMap(({ secret, moves }) => [secret, ...moves])];
  const alphabet = [...new Set([...USUAL_CHARACTERS, ...texts.join("")])];
  const packer = new Packer();
  const putText = (text: string): void => {
    for (const character of text) packer.choice(alphabet.indexOf(character) + 1, alphabet.length + 1);
    packer.choice(0, alphabet.length + 1);
  };
  packer.choice(sheet.startedAt, MOMENTS);
  packer.choice(sheet.dayShift + 1, 3);
  for (const character of alphabet.slice(USUAL_CHARACTERS.length))
    packer.count((character.codePointAt(0) as number) + 1);
  packer.count(0);
  for (const text of [game, player, list, lang]) putText(text);
  for (const count of [sheet.maxWrongGuesses, sheet.maxGuesses]) packer.count(count);
  packer.flag(sheet.hard);
  for (const { secret, moves, assisted, quit } of games) {
    putText(secret);
    for (const flag of [assisted, quit]) packer.flag(flag);
    for (const move of moves) {
      packer.choice(isTheWord(move, secret) ? THE_WORD : SPELLED_OUT, KINDS_OF_MOVE);
      if (!isTheWord(move, secret)) putText(move);
    }
    packer.choice(NO_MORE, KINDS_OF_MOVE);
  }
  // The values come after the end of the games, where codes that were made without them have only zeros.
  putText("");
  for (const { values } of games) packer.values(values);
  return packer.packed;
}

/** This finishes for any input: every list ends at a zero, and a used-up number gives only zeros. */
export function unpackSheet(packed: bigint): ResultSheet {
  const unpacker = new Unpacker(packed);
  const [startedAt, dayShift] = [unpacker.choice(MOMENTS), unpacker.choice(3) - 1];
  const alphabet = [...USUAL_CHARACTERS];
  for (let point = unpacker.count(); point > 0; point = unpacker.count())
    alphabet.push(String.fromCodePoint(point - 1));
  const takeText = (): string => {
    let text = "";
    for (let digit = unpacker.choice(alphabet.length + 1); digit > 0; digit = unpacker.choice(alphabet.length + 1)) {
      text += alphabet[digit - 1];
    }
    return text;
  };
  const [game, player, list, lang] = [takeText(), takeText(), takeText(), takeText()];
  const [maxWrongGuesses, maxGuesses, hard] = [unpacker.count(), unpacker.count(), unpacker.flag()];
  const games: GameEntry[] = [];
  for (let secret = takeText(); secret !== ""; secret = takeText()) {
    const [assisted, quit, moves] = [unpacker.flag(), unpacker.flag(), [] as string[]];
    for (let kind = unpacker.choice(KINDS_OF_MOVE); kind !== NO_MORE; kind = unpacker.choice(KINDS_OF_MOVE)) {
      moves.push(kind === THE_WORD ? secret : takeText());
    }
    games.push({ secret, moves, assisted, quit, values: [] });
  }
  for (const entry of games) entry.values = unpacker.values();
  return { game, player, list, lang, startedAt, dayShift, maxWrongGuesses, maxGuesses, hard, games };
}
