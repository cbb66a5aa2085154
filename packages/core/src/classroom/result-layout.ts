// What the body of a result code holds. Codes are kept, so nothing here changes: a new layout takes the next version.
// Version 2 adds the hand-out, and when and why each game was dealt. Version 1 is one whole number, and is only read.
import { type Packer, Unpacker } from "../sharing/packing.ts";
import { fromSymbols } from "./codes.ts";
import { SymbolPacker, SymbolUnpacker } from "./symbol-packing.ts";

/** When a game was dealt. */
interface Dealt {
  /** In milliseconds since 1970. */
  readonly startedAt: number;
  /** The pupil's date then, in days after the date in UTC: -1, 0 or 1. */
  readonly dayShift: number;
}

/** One game, with all that is needed to replay it. */
export interface GameEntry extends Dealt {
  /** As it was written. A grid has all its words here. */
  readonly secret: string;
  readonly moves: readonly string[];
  readonly assisted: boolean;
  readonly quit: boolean;
  readonly practice: boolean;
  /** The rest of its setup: its `secrets`, if it has several boards, and then the values of its own fields. */
  values: readonly unknown[];
}

/** A pupil's games of one list. */
export interface ResultSheet {
  readonly game: string;
  readonly player: string;
  readonly list: string;
  readonly handOut: string;
  /** Zero if it is not known. */
  readonly handOutSize: number;
  readonly lang: string;
  readonly maxWrongGuesses: number;
  readonly maxGuesses: number;
  readonly hard: boolean;
  /** In the order in which they were dealt. There is at least one. */
  readonly games: readonly GameEntry[];
}

const MOMENTS = 2 ** 43;
const SECOND_MS = 1000;
const USUAL_CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz"];
/** What comes next in a game: no more moves, the word itself, or a move that is spelled out. */
const [NO_MORE, THE_WORD, SPELLED_OUT, KINDS_OF_MOVE] = [0, 1, 2, 3];

function putDealt(packer: Packer, { startedAt, dayShift }: Dealt, before: Dealt): void {
  const later = startedAt - before.startedAt;
  packer.count(Math.floor(later / SECOND_MS));
  packer.choice(later % SECOND_MS, SECOND_MS);
  packer.choice(dayShift + 1, 3);
}

function takeDealt(unpacker: Unpacker, before: Dealt): Dealt {
  const later = unpacker.count() * SECOND_MS + unpacker.choice(SECOND_MS);
  return { startedAt: before.startedAt + later, dayShift: unpacker.choice(3) - 1 };
}

/** The body of a code of version 2. */
export function packSheet(sheet: ResultSheet, isTheWord: (move: string, secret: string) => boolean): string {
  const { game, player, list, lang, games } = sheet;
  const texts = [game, player, list, lang, ...games.flatMap(({ secret, moves }) => [secret, ...moves])];
  const alphabet = [...new Set([...USUAL_CHARACTERS, ...texts.join("")])];
  const packer = new SymbolPacker();
  const putText = (text: string): void => {
    for (const character of text) packer.choice(alphabet.indexOf(character) + 1, alphabet.length + 1);
    packer.choice(0, alphabet.length + 1);
  };
  const first = games[0] as GameEntry;
  packer.choice(first.startedAt, MOMENTS);
  packer.choice(first.dayShift + 1, 3);
  for (const character of alphabet.slice(USUAL_CHARACTERS.length))
    packer.count((character.codePointAt(0) as number) + 1);
  packer.count(0);
  for (const text of [game, player, list, lang]) putText(text);
  for (const count of [sheet.maxWrongGuesses, sheet.maxGuesses]) packer.count(count);
  packer.flag(sheet.hard);
  packer.words(sheet.handOut === "" ? [] : [sheet.handOut]);
  packer.count(sheet.handOutSize);
  for (const [at, entry] of games.entries()) {
    const { secret, moves, assisted, quit, practice } = entry;
    putText(secret);
    for (const flag of [assisted, quit, practice]) packer.flag(flag);
    if (at > 0) putDealt(packer, entry, games[at - 1] as GameEntry);
    for (const move of moves) {
      packer.choice(isTheWord(move, secret) ? THE_WORD : SPELLED_OUT, KINDS_OF_MOVE);
      if (!isTheWord(move, secret)) putText(move);
    }
    packer.choice(NO_MORE, KINDS_OF_MOVE);
  }
  // The values come after the end of the games, where codes that were made without them have only zeros.
  putText("");
  for (const { values } of games) packer.values(values);
  return packer.symbols;
}

/** This finishes for any input: every list ends at a zero, and a used-up body gives only zeros. */
export function unpackSheet(body: string, version: number): ResultSheet {
  const isFirstVersion = version === 1;
  const unpacker = isFirstVersion ? new Unpacker(fromSymbols(body)) : new SymbolUnpacker(body);
  let dealt: Dealt = { startedAt: unpacker.choice(MOMENTS), dayShift: unpacker.choice(3) - 1 };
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
  const [handOut = ""] = isFirstVersion ? [] : unpacker.words();
  const handOutSize = isFirstVersion ? 0 : unpacker.count();
  const games: GameEntry[] = [];
  for (let secret = takeText(); secret !== ""; secret = takeText()) {
    const [assisted, quit, practice] = [unpacker.flag(), unpacker.flag(), !isFirstVersion && unpacker.flag()];
    if (!isFirstVersion && games.length > 0) dealt = takeDealt(unpacker, dealt);
    const moves: string[] = [];
    for (let kind = unpacker.choice(KINDS_OF_MOVE); kind !== NO_MORE; kind = unpacker.choice(KINDS_OF_MOVE)) {
      moves.push(kind === THE_WORD ? secret : takeText());
    }
    games.push({ secret, moves, assisted, quit, practice, ...dealt, values: [] });
  }
  for (const entry of games) entry.values = unpacker.values();
  return { game, player, list, handOut, handOutSize, lang, maxWrongGuesses, maxGuesses, hard, games };
}
