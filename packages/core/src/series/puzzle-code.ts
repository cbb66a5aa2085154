import { GAMES } from "../games/catalogue.ts";
import type { GameJson, GameName, GameSetup } from "../games/game.ts";
import { hashText } from "../words/random.ts";
import { Packer, Unpacker } from "./packing.ts";

/** The game that a code deals. */
export interface Puzzle {
  readonly game: GameName;
  readonly setup: GameSetup;
  /** Whether Tiles checked guesses against a dictionary. The dictionary itself is not in the code. */
  readonly checksGuesses: boolean;
}

// People keep codes, so nothing here changes. A new layout takes the next version; a new game, a spare place.
const VERSION = 0;
const VERSIONS = 4;
const GAME_ORDER: readonly GameName[] = ["hangman", "guess", "learndle", "tiles"];
const GAME_PLACES = 8;
/** No vowels, so that a code spells no word, and no L, which looks like 1. */
const SYMBOLS = "0123456789BCDFGHJKMNPQRSTVWXYZ";
const CHECK_LENGTH = 4;
const MAX_CODE_LENGTH = 8192;

/** A code that deals this game again. For an evil game, it deals `secret` as an ordinary game. */
export function makePuzzleCode({ game, setup }: GameJson, secret: string): string {
  return encode({ game, setup: { ...setup, secret }, checksGuesses: setup.dictionary !== undefined });
}

/** The game that a code deals, which is always playable; undefined if the code is mistyped. */
export function parsePuzzleCode(code: string): Puzzle | undefined {
  if (code.length > MAX_CODE_LENGTH) return undefined;
  const symbols = code.toUpperCase().replace(/\s/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  const digits = Array.from(symbols, (symbol) => SYMBOLS.indexOf(symbol));
  if (digits.includes(-1)) return undefined;
  const body = scramble(digits.slice(CHECK_LENGTH), digits.slice(0, CHECK_LENGTH), -1);
  try {
    const puzzle = unpack(body.reduceRight((sum, digit) => sum * BigInt(SYMBOLS.length) + BigInt(digit), 0n));
    // Making the code again tests its version and its checksum, and that nothing is left over.
    if (encode(puzzle) !== symbols) return undefined;
    GAMES[puzzle.game].start(puzzle.setup, []);
    return puzzle;
  } catch (error) {
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}

function encode(puzzle: Puzzle): string {
  const body = digitsOf(pack(puzzle));
  const hash = BigInt(hashText(body.join()));
  const check = digitsOf(hash + 2n ** 32n).slice(0, CHECK_LENGTH);
  return [...check, ...scramble(body, check, 1)].map((digit) => SYMBOLS[digit]).join("");
}

function digitsOf(value: bigint): number[] {
  return Array.from(value.toString(SYMBOLS.length), (digit) => Number.parseInt(digit, SYMBOLS.length)).reverse();
}

/** Keyed by the checksum, so that the codes of similar words look nothing alike. */
function scramble(body: readonly number[], check: readonly number[], direction: 1 | -1): number[] {
  const base = SYMBOLS.length;
  return body.map((digit, at) => (digit + base + direction * (hashText(`${check.join()}:${at}`) % base)) % base);
}

function pack({ game, setup, checksGuesses }: Puzzle): bigint {
  const { secret = "", lang, bank } = setup;
  const packer = new Packer();
  packer.choice(VERSION, VERSIONS);
  packer.choice(GAME_ORDER.indexOf(game), GAME_PLACES);
  packer.flag(lang !== undefined);
  if (lang !== undefined) packer.words([lang]);
  if (game === "hangman") packer.count(setup.maxWrongGuesses ?? 0);
  if (game === "guess") packer.count(setup.maxGuesses ?? 0);
  if (game === "tiles") for (const flag of [setup.hard === true, checksGuesses]) packer.flag(flag);
  if (game === "learndle") packer.count(bank ? bank.indexOf(secret) + 1 : 0);
  packer.words(bank ?? [secret]);
  return packer.packed;
}

function unpack(packed: bigint): Puzzle {
  const unpacker = new Unpacker(packed);
  unpacker.choice(VERSIONS);
  const game = GAME_ORDER[unpacker.choice(GAME_PLACES)];
  if (game === undefined) throw new RangeError("The code names no game.");
  const [lang] = unpacker.flag() ? unpacker.words() : [];
  const maxWrongGuesses = game === "hangman" ? unpacker.count() : 0;
  const maxGuesses = game === "guess" ? unpacker.count() : 0;
  const hard = game === "tiles" && unpacker.flag();
  const checksGuesses = game === "tiles" && unpacker.flag();
  const placeInBank = game === "learndle" ? unpacker.count() : 0;
  const words = unpacker.words();
  const setup = {
    secret: words[Math.max(placeInBank - 1, 0)],
    ...(lang !== undefined && { lang }),
    ...(maxWrongGuesses > 0 && { maxWrongGuesses }),
    ...(maxGuesses > 0 && { maxGuesses }),
    ...(hard && { hard }),
    ...(placeInBank > 0 && { bank: words }),
  };
  return { game, setup, checksGuesses };
}
