// Finding result codes in any text.
import { findGame, type OwnGames } from "../games/catalogue.ts";
import type { GameRecord } from "../records/record.ts";
import { printable } from "../words/printable.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { CHECK_WIDTH, type CodeFault, checksum, fromSymbols, SYMBOLS } from "./codes.ts";
import { type ClassroomMessages, classroomMessages } from "./messages.ts";
import { LENGTHS, MARK, VERSION } from "./result-code.ts";
import { unpackSheet } from "./result-layout.ts";
import { recordsOf } from "./result-records.ts";

/** The games that one result code holds. */
export interface HandedIn {
  /** The pupil's name. */
  readonly player: string;
  /** The code itself, on one line. */
  readonly code: string;
  /** Where the code stands in the text, counting from 1. */
  readonly line: number;
  /** The games, with the same ids in every code of one run through a list, so that none counts twice. */
  readonly records: readonly GameRecord<string>[];
}

/** A result code that cannot be read. */
export interface BadResult {
  /** Where it stands in the text, counting from 1. */
  readonly line: number;
  /** Its first twelve symbols, or as many as there are. They are enough to know the whole code by. */
  readonly start: string;
  /** Why. */
  readonly fault: CodeFault;
  /** A sentence that names it. */
  readonly message: string;
}

/** What mail programs put into a long line: breaks, quote marks, and the `=` of a soft break. */
const WRAPPING = /[\s>=\u00ad\u200b]/;
const BREAK = "(?:[ =]{0,2}[\r\n\u00ad\u200b][\\s>]{0,20})?";
/** The mark and the version, with a line's end anywhere in them. Small letters are found too, to be called damaged. */
const OPENING = `${[...MARK].join(BREAK)}${BREAK}(\\d)`;
const START_WIDTH = 12;

interface Found {
  readonly code: string;
  /** Where it ends in the text. */
  readonly end: number;
  readonly records: GameRecord<string>[];
}

/** A sound code of a game that is neither bundled nor given. It may be one of a newer version. */
interface Unknown {
  readonly game: string;
}

/** Up to `count` symbols from a place in the text, without any wrapping, and where they end. */
function symbolsAt(text: string, from: number, count: number): [symbols: string, end: number] {
  let [symbols, end] = ["", from];
  for (; symbols.length < count && end < text.length; end++) {
    const sign = text[end] as string;
    if (SYMBOLS.includes(sign)) symbols += sign;
    else if (!WRAPPING.test(sign)) break;
  }
  return [symbols, end];
}

/** `from` is just after the version. */
function readCode(text: string, from: number, version: number, options: OwnGames): Found | CodeFault | Unknown {
  if (version > VERSION) return "newer";
  if (version !== 1 && version !== 2) return "damaged";
  const { width, most } = LENGTHS[version];
  const [head, bodyFrom] = symbolsAt(text, from, width + CHECK_WIDTH);
  if (head.length < width + CHECK_WIDTH) return "damaged";
  const length = Number(fromSymbols(head.slice(0, width)));
  if (length > most) return "too-large";
  const [body, end] = symbolsAt(text, bodyFrom, length);
  if (body.length !== length || checksum(body) !== head.slice(width)) return "damaged";
  try {
    const sheet = unpackSheet(body, version);
    if (findGame(sheet.game, options) === undefined) return { game: printable(sheet.game, 40) };
    const records = recordsOf(sheet, options);
    return typeof records === "string" ? records : { code: `${MARK}${version}${head}${body}`, end, records };
  } catch {
    return "damaged";
  }
}

/** Finds the result codes in any text, such as a form's export or a pile of e-mails. A code that stands twice is read once. */
export function readResultCodes(
  text: string,
  options: OwnGames & SentenceOptions<{ classroom: ClassroomMessages }> = {},
): { readonly results: readonly HandedIn[]; readonly problems: readonly BadResult[] } {
  const says = sentences({ classroom: classroomMessages }, options).classroom;
  const [results, problems] = [new Map<string, HandedIn>(), new Map<string, BadResult>()];
  const openings = new RegExp(OPENING, "gi");
  let [line, counted] = [1, 0];
  for (let opening = openings.exec(text); opening; opening = openings.exec(text)) {
    const { index, 0: written, 1: version } = opening;
    line += text.slice(counted, index).split(/\r\n?|\n/).length - 1;
    counted = index;
    const found = readCode(text, openings.lastIndex, Number(version), options);
    if (typeof found !== "string" && "code" in found) {
      const { code, end, records } = found;
      if (!results.has(code)) results.set(code, { player: records[0]?.player ?? "", code, line, records });
      // The symbols of a code may spell the mark by chance.
      openings.lastIndex = end;
      continue;
    }
    const mark = written.replace(/\W/g, "");
    const isInsideAnother = !mark.startsWith(MARK) && /[a-z0-9]/i.test(text[index - 1] ?? "");
    const rest = /^\w*/.exec(text.slice(openings.lastIndex, openings.lastIndex + START_WIDTH - mark.length));
    const start = `${mark}${rest?.[0]}`;
    const fault = typeof found === "string" ? found : "newer";
    const ofGame = typeof found === "string" ? undefined : says.resultOfUnknownGame?.(found.game, start, line);
    if (!isInsideAnother && !problems.has(start))
      problems.set(start, { line, start, fault, message: ofGame ?? says.badResult(fault, start, line) });
  }
  return { results: [...results.values()], problems: [...problems.values()] };
}
