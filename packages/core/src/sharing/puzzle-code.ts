import { addDays, dayNumber, isDay } from "../calendar/dates.ts";
import type { CodeField, GameDefinition } from "../engine/definition.ts";
import type { Game, GameJson, GameName, GameSetup, Puzzle } from "../engine/game.ts";
import { ownFields, ownValues, replay } from "../engine/replay.ts";
import { allGames, findGame, gameNamed, type OwnGames } from "../games/catalogue.ts";
import { printable } from "../words/printable.ts";
import { hashText } from "../words/random.ts";
import { Packer, Unpacker } from "./packing.ts";
import { canPack, packResult, type SharedResult, unpackResult } from "./shared-result.ts";

/** The game that a code deals. A `Series` takes it as its `puzzle`. */
export interface SharedPuzzle<Name extends string = GameName> extends Puzzle {
  /** Which game it is. */
  readonly game: Name;
  /** Whether guesses were checked against a dictionary. The dictionary itself is not in the code. */
  readonly checksGuesses: boolean;
  /** How it went for whoever shared it, if the code says. */
  readonly sender?: SharedResult;
}

/** What a code holds besides the game and its setup. */
type Extras = Pick<SharedPuzzle, "checksGuesses" | "daily" | "sender">;

interface CodeOptions extends Pick<Extras, "daily" | "sender"> {
  readonly withName?: boolean;
  define?(word: string): string | undefined;
}

interface Contents {
  /** Undefined if it is none of the games that were given. */
  readonly game: GameDefinition | undefined;
  /** The game's name, if the code spells it out. */
  readonly name: string | undefined;
  readonly setup: GameSetup;
  readonly extras: Extras;
}

// People keep codes, so nothing here changes. A new layout takes the next version, and a new field goes at the end.
const VERSION = 0;
const VERSIONS = 4;
const SLOTS = 8;
/** For a game that has no slot of its own. A hash of its name follows, and the code may end with the name itself. */
const SLOT_BY_NAME = 7;
const NAME_HASHES = 27_000;
/** A game's `code.fields` are packed before the words. The rest of these come after, where unset ones take no room. */
const FIELDS: readonly CodeField[] = ["maxGuesses", "maxWrongGuesses", "hard", "dictionary", "bank"];
/** No vowels, so that a code spells no word, and no L, which looks like 1. */
const SYMBOLS = "0123456789BCDFGHJKMNPQRSTVWXYZ";
const CHECK_LENGTH = 4;
const MAX_CODE_LENGTH = 16_384;
/** With more, the longest crosswords would not fit in a code. */
const MAX_CLUE_LENGTH = 240;
/** A date is packed as the days since this one. */
const EPOCH = "1970-01-01";

/**
 * A code that deals a game again, from the game or its JSON. An evil game's code deals the word that the game would now
 * reveal, as an ordinary game. The word is scrambled, not encrypted.
 * @example
 * const code = puzzleCode(new TilesGame("crane"));
 * parsePuzzleCode(code)?.setup.secret; // "crane"
 */
export function puzzleCode(
  game: Game<string> | (Pick<GameJson<string>, "game" | "setup"> & Partial<GameJson<string>>),
  options?: OwnGames,
): string {
  const json = typeof game === "object" && game !== null && "toJSON" in game ? game.toJSON() : game;
  if (typeof json?.setup !== "object")
    throw new TypeError("A puzzle code is made from a game, or from { game, setup }.");
  const definition = gameNamed(json.game, options);
  return codeOf(replay(definition, { moves: [], ...json }), definition);
}

export function codeOf(
  game: Game<string>,
  definition: GameDefinition,
  { daily, sender, withName, define }: CodeOptions = {},
): string {
  const { setup } = game.toJSON();
  const clues = setup.secrets?.map((word, at) => {
    const clue = setup.clues?.[at] ?? "";
    return clue === define?.(word) ? "" : printable(clue, MAX_CLUE_LENGTH);
  });
  const dealt = setup.secrets ? { ...setup, clues } : { ...setup, secret: game.getSecret() };
  const extras = {
    checksGuesses: setup.dictionary !== undefined,
    daily: daily !== undefined && daily >= EPOCH ? daily : undefined,
    sender: sender && canPack(sender) ? sender : undefined,
  };
  // Someone who lacks the game can then be told which one it is.
  const name = withName && !definition.code && !findGame(definition.name) ? definition.name : undefined;
  return encode(pack(definition, dealt, extras, name));
}

/**
 * The game that a code deals, which is always playable; undefined if the code is mistyped.
 * @example
 * const puzzle = parsePuzzleCode(code);
 * if (puzzle) new Series({ game: puzzle.game, words, puzzle });
 */
export function parsePuzzleCode<Name extends string = never>(
  code: string,
  options?: OwnGames<Name>,
): SharedPuzzle<GameName | Name> | undefined {
  return reading(code, options, ({ game, name, setup, extras }, packed) => {
    // Packing it again tests that nothing is left over.
    if (game === undefined || pack(game, setup, extras, name) !== packed) return undefined;
    game.start(setup);
    return { game: game.name as Name, setup, ...extras };
  });
}

/**
 * Tells a sound code of a game that is neither bundled nor among `games` from any other text, for which it gives
 * undefined. A share's `codeWithResult` has the game's `name`, and a shorter code has no room for it.
 */
export function unknownGameOf(code: string, options?: OwnGames): { readonly name?: string } | undefined {
  return reading(code, options, ({ game, name }) => (game ? undefined : { name: name && printable(name, 40) }));
}

/** What `use` makes of a code's contents. Undefined if the code is mistyped, or if `use` finds it impossible. */
function reading<Result>(
  code: string,
  options: OwnGames | undefined,
  use: (contents: Contents, packed: bigint) => Result,
): Result | undefined {
  if (typeof code !== "string") throw new TypeError("A puzzle code must be a string.");
  if (code.length > MAX_CODE_LENGTH) return undefined;
  const symbols = code.toUpperCase().replace(/\s/g, "").replace(/O/g, "0").replace(/[IL]/g, "1");
  const digits = Array.from(symbols, (symbol) => SYMBOLS.indexOf(symbol));
  if (digits.includes(-1)) return undefined;
  const body = scramble(digits.slice(CHECK_LENGTH), digits.slice(0, CHECK_LENGTH), -1);
  const packed = body.reduceRight((sum, digit) => sum * BigInt(SYMBOLS.length) + BigInt(digit), 0n);
  if (encode(packed) !== symbols) return undefined;
  try {
    return use(unpack(packed, allGames(options)), packed);
  } catch (error) {
    if (error instanceof RangeError || error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function encode(packed: bigint): string {
  const body = digitsOf(packed);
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

function fieldsOf(code: GameDefinition["code"]): [first: readonly CodeField[], last: readonly CodeField[]] {
  const first = code?.fields ?? [];
  return [first, FIELDS.filter((field) => !first.includes(field))];
}

function isFlag(field: CodeField): boolean {
  return field === "hard" || field === "dictionary";
}

function pack(game: GameDefinition, setup: GameSetup, { checksGuesses, daily, sender }: Extras, name?: string): bigint {
  const { secret = "", secrets = [secret], lang, ownLetters, bank } = setup;
  const values: Record<CodeField, number> = {
    maxGuesses: setup.maxGuesses ?? 0,
    maxWrongGuesses: setup.maxWrongGuesses ?? 0,
    hard: Number(setup.hard === true),
    dictionary: Number(checksGuesses),
    bank: bank ? bank.indexOf(secret) + 1 : 0,
  };
  const packer = new Packer();
  const put = (field: CodeField): void =>
    isFlag(field) ? packer.choice(values[field], 2) : packer.count(values[field]);
  const [first, last] = fieldsOf(game.code);
  packer.choice(VERSION, VERSIONS);
  packer.choice(game.code?.slot ?? SLOT_BY_NAME, SLOTS);
  if (game.code === undefined) packer.choice(hashText(game.name) % NAME_HASHES, NAME_HASHES);
  packer.flag(lang !== undefined);
  if (lang !== undefined) packer.words([lang]);
  first.forEach(put);
  packer.words(bank ?? secrets);
  last.forEach(put);
  packer.flag(ownLetters !== undefined);
  if (ownLetters !== undefined) packer.words(ownLetters === "" ? [] : [ownLetters]);
  packer.values(ownValues(game, setup));
  packer.optionalCount(daily === undefined ? undefined : dayNumber(daily));
  packer.flag(sender !== undefined);
  if (sender) packResult(packer, sender);
  const clues = setup.clues?.some(Boolean) ? setup.clues : undefined;
  packer.flag(clues !== undefined);
  if (clues) packer.texts(clues);
  packer.words(name === undefined ? [] : [name]);
  return packer.packed;
}

function unpack(packed: bigint, games: readonly GameDefinition[]): Contents {
  const unpacker = new Unpacker(packed);
  if (unpacker.choice(VERSIONS) !== VERSION) throw new RangeError("The code has another layout.");
  const slot = unpacker.choice(SLOTS);
  const hash = slot === SLOT_BY_NAME ? unpacker.choice(NAME_HASHES) : undefined;
  const fitting = games.filter(({ code, name }) => (code ? code.slot === slot : hashText(name) % NAME_HASHES === hash));
  if (fitting.length === 0 && hash === undefined) throw new RangeError("No game has the code's slot.");
  const values = { maxGuesses: 0, maxWrongGuesses: 0, hard: 0, dictionary: 0, bank: 0 };
  const take = (field: CodeField): void => {
    values[field] = isFlag(field) ? unpacker.choice(2) : unpacker.count();
  };
  const [first, last] = fieldsOf(fitting[0]?.code);
  const [lang] = unpacker.flag() ? unpacker.words() : [];
  first.forEach(take);
  const words = unpacker.words();
  last.forEach(take);
  const ownLetters = unpacker.flag() ? unpacker.words().join("") : undefined;
  const own = unpacker.values();
  const day = unpacker.optionalCount();
  const daily = day === undefined ? undefined : addDays(EPOCH, day);
  if (daily !== undefined && !isDay(daily)) throw new RangeError("The code has no real date.");
  const result = unpacker.flag() ? unpackResult(unpacker) : undefined;
  const clues = unpacker.flag() ? unpacker.texts(words.length) : undefined;
  const [name] = unpacker.words();

  const game = fitting.find((each) => each.name === (name ?? each.name));
  const { maxGuesses, maxWrongGuesses, hard, dictionary, bank } = values;
  const setup = {
    ...(game && game.secrets > 1 ? { secrets: words } : { secret: words[Math.max(bank - 1, 0)] }),
    ...(lang !== undefined && { lang }),
    ...(ownLetters !== undefined && { ownLetters }),
    ...(maxWrongGuesses > 0 && { maxWrongGuesses }),
    ...(maxGuesses > 0 && { maxGuesses }),
    ...(hard > 0 && { hard: true }),
    ...(bank > 0 && { bank: words }),
    ...(game && ownFields(game, own)),
    ...(clues && { clues }),
  };
  const sender = result && game?.scoresByWord ? ({ ...result, byWord: true } as const) : result;
  return {
    game,
    name,
    setup,
    extras: { checksGuesses: dictionary > 0, ...(daily && { daily }), ...(sender && { sender }) },
  };
}
