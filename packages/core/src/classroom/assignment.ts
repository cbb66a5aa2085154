import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { GameRules } from "../engine/definition.ts";
import { DIRECTIONS } from "../engine/game.ts";
import { keepSuitable, wordsToDeal } from "../engine/suitability.ts";
import { findGame, gameNamed, type OwnGames } from "../games/catalogue.ts";
import { readWords, type Words } from "../lists/word-input.ts";
import { FIGURES, type Figure } from "../settings/player-settings.ts";
import { languageFor } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import { makeRandom } from "../words/random.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { requireWord, type WordEntry } from "../words/word-entry.ts";
import { CHECK_WIDTH, type CodeFault, checksum } from "./codes.ts";
import { type ClassroomMessages, classroomMessages } from "./messages.ts";

/** A teacher's list, with how it is to be played. All but `game`, `realWords`, `figure` and `handOut` are options for a `Series`. */
export interface Assignment extends GameRules {
  /** The game's name. */
  readonly game: string;
  /** The words as they were written, with all that goes with them. */
  readonly words: readonly WordEntry[];
  /** What the list is called. */
  readonly listName?: string;
  /** The words' language. */
  readonly lang?: string;
  /** Only words of this length. */
  readonly length?: number;
  /** Whether each word is played at its own length. */
  readonly anyLength?: boolean;
  /** Whether a guess must be in the language's dictionary, in a game that can check that. */
  readonly realWords?: boolean;
  /** What wrong guesses draw. */
  readonly figure?: Figure;
  /** Up to 32 small letters and digits that tell this hand-out from every other. Put it in the records of its games. */
  readonly handOut?: string;
}

/** What a packed assignment turned out to hold. */
export type AssignmentCheck =
  | { readonly ok: true; readonly assignment: Assignment }
  | { readonly ok: false; readonly fault: CodeFault; readonly message: string };

// Links and pages are kept for years, so a new field is optional, and any other change takes the next version.
// Version 2 is version 1 with a hand-out, which an older page would leave out of its result codes.
const VERSION = 2;
/** The largest assignment, as JSON. It also limits what a hostile link can inflate to. */
const MAX_BYTES = 4_000_000;

// Browsers and Node both have these, but the language's own types do not.
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** Base64url, with no padding. The `true` asks fflate for one character for each byte. */
function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function fromBase64(text: string): Uint8Array {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true);
}

/**
 * Scrambles or unscrambles bytes. Deflate may leave a short list readable, and a pupil must not read it in the link.
 */
function scramble(bytes: Uint8Array): Uint8Array {
  const random = makeRandom("assignment");
  return bytes.map((byte) => byte ^ random.below(256));
}

function assignmentSchema() {
  const [flag, count] = [v.optional(v.boolean()), v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)))];
  return v.object({
    game: v.string(),
    words: v.pipe(v.array(v.string()), v.minLength(1)),
    clues: v.array(v.string()),
    listName: v.optional(v.string()),
    lang: v.optional(v.string()),
    figure: v.optional(v.picklist(FIGURES)),
    handOut: v.optional(v.pipe(v.string(), v.regex(/^[a-z0-9]{1,32}$/))),
    length: count,
    anyLength: flag,
    maxWrongGuesses: count,
    maxGuesses: count,
    evil: flag,
    hard: flag,
    fair: flag,
    strict: flag,
    dictation: flag,
    directions: v.optional(v.picklist(DIRECTIONS)),
    cluesOnly: flag,
    realWords: flag,
    sentences: v.optional(v.array(v.string())),
    spellings: v.optional(v.array(v.array(v.string()))),
  });
}

/** Those of an assignment's entries that its game can deal. Throws a RangeError if one of them is no word. */
export function playableWords(assignment: Assignment, options: OwnGames = {}): WordEntry[] {
  const [game, language] = [gameNamed(assignment.game, options), languageFor(assignment.lang)];
  const length = assignment.length ?? (assignment.anyLength ? undefined : game.lengths?.usual);
  const list = readWords(assignment.words, language);
  // A page has no definitions, so only the list's own clues count.
  const words = wordsToDeal(list, game, language).filter(
    (word) => !game.needsClues?.(assignment) || list.clues.has(word),
  );
  const suitable = new Set(keepSuitable(words, game, { ...assignment, length }));
  return assignment.words.filter(({ word }) => suitable.has(requireWord(word, language)));
}

/**
 * An assignment as text for a link's fragment or a page: letters, digits, `-` and `_`. It is scrambled, not encrypted.
 * Throws a RangeError for a list that is empty or too large, or has an entry that is not a word.
 * @example
 * const link = `https://example.org/#/list/${packAssignment({ game: "spell", words: ["February", "rhythm"] })}`;
 */
export function packAssignment(
  assignment: Omit<Assignment, "words"> & { readonly words: Words },
  options: OwnGames & SentenceOptions<{ classroom: ClassroomMessages }> = {},
): string {
  gameNamed(assignment.game, options);
  const {
    words,
    clues,
    written,
    sentences: examples,
    spellings,
  } = readWords(assignment.words, languageFor(assignment.lang));
  const check = v.safeParse(assignmentSchema(), {
    ...assignment,
    words: words.map((word) => written?.get(word) ?? word),
    clues: clues.size > 0 ? words.map((word) => clues.get(word) ?? "") : [],
    sentences: examples?.size ? words.map((word) => examples.get(word) ?? "") : undefined,
    spellings: spellings?.size ? words.map((word) => spellings.get(word) ?? []) : undefined,
  });
  if (!check.success) throw new RangeError(`The assignment's ${v.getDotPath(check.issues[0])} is missing or wrong.`);
  const bytes = strToU8(JSON.stringify(check.output));
  if (bytes.length >= MAX_BYTES)
    throw new RangeError(sentences({ classroom: classroomMessages }, options).classroom.badList["too-large"]);
  const body = toBase64(scramble(deflateSync(bytes, { level: 9 })));
  // The checksum comes last, so that a link never ends in a sign that a mail program would leave off.
  return `${assignment.handOut === undefined ? 1 : VERSION}-${body}${checksum(body)}`;
}

function unpack(text: string, options: OwnGames): Assignment | CodeFault {
  if (text.length > 2 * MAX_BYTES) return "too-large";
  // A link at the end of a sentence takes its full stop or bracket along, as it is or percent-encoded.
  const [, version, packed = ""] = /^(\d{1,3})-([\w-]+)(?:[^\w%-]|%[\da-f]{2})*$/i.exec(text.replace(/\s+/g, "")) ?? [];
  if (Number(version) > VERSION) return "newer";
  const body = packed.slice(0, -CHECK_WIDTH);
  if (checksum(body) !== packed.slice(-CHECK_WIDTH)) return "damaged";
  const bytes = inflateSync(scramble(fromBase64(body)), { out: new Uint8Array(MAX_BYTES) });
  if (bytes.length >= MAX_BYTES) return "too-large";
  const read = v.parse(assignmentSchema(), JSON.parse(strFromU8(bytes)));
  const { words, clues, sentences: examples, spellings, listName, ...rest } = read;
  if (findGame(rest.game, options) === undefined) return "newer";
  const entries = words.map((word, at) => ({
    word,
    ...(clues[at] && { clue: printable(clues[at]) }),
    ...(examples?.[at] && { sentence: printable(examples[at]) }),
    ...(spellings?.[at]?.length && { spellings: spellings[at] }),
  }));
  readWords(entries, languageFor(rest.lang));
  return { ...rest, ...(listName !== undefined && { listName: printable(listName, 100) }), words: entries };
}

/** Reads what `packAssignment` made. No text makes it throw. */
export function unpackAssignment(
  text: string,
  options: OwnGames & SentenceOptions<{ classroom: ClassroomMessages }> = {},
): AssignmentCheck {
  let read: Assignment | CodeFault;
  try {
    read = unpack(text, options);
  } catch {
    read = "damaged";
  }
  if (typeof read !== "string") return { ok: true, assignment: read };
  const says = sentences({ classroom: classroomMessages }, options).classroom;
  return { ok: false, fault: read, message: says.badList[read] };
}
