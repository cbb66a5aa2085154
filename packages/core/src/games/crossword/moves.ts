// From a typed line to a move: `1a otter`, `1a ot___`, `1a:3 t`, `/check`, `/check 1a`, `/reveal 1a:3`, `/reveal 1a all`.
import type { Refusal } from "../../engine/game.ts";
import { lettersTyped } from "../../engine/letter-moves.ts";
import type { RefusalMessages } from "../../engine/refusal-messages.ts";
import { refuse } from "../../engine/turns.ts";
import { withGermanLetters } from "../../words/german-letters.ts";
import { type Language, spells } from "../../words/language.ts";
import { isLetter, MAX_TYPED_LENGTH } from "../../words/word-entry.ts";
import type { Cell, Entry, Grid } from "./grid.ts";
import { type CrosswordSentences, labelOf } from "./sentences.ts";

export type CrosswordCode = "not-a-move" | "no-such-entry" | "known-letter" | "nothing-to-check";

/** An entry, or one square of it. */
interface Target {
  readonly entry: Entry;
  readonly cells: readonly Cell[];
}

/** `text` is the form in which the move is saved, which is the same in every language. */
export type Move = { readonly text: string } & (
  | (Target & { readonly kind: "write"; readonly letters: readonly (string | null)[] })
  | (Target & { readonly kind: "reveal"; readonly isAll: boolean })
  | { readonly kind: "check"; readonly entry?: Entry }
);

interface Reading {
  readonly grid: Grid;
  readonly language: Language;
  readonly says: CrosswordSentences;
  readonly refusals: RefusalMessages;
}

const LINE = /^(?:\/(check|reveal)\s*)?(\d{1,3})[\s.-]*(\p{L}*)(?::(\d{1,2}))?[\s.:)=]*(.*)$/su;
const EMPTY = "_";

function directionOf(typed: string, says: CrosswordSentences): Entry["direction"] | undefined {
  const ways = ["across", "down"] as const;
  const isNamed = (name: string): boolean => typed === name || typed === name[0];
  return ways.find(isNamed) ?? ways.find((way) => isNamed(says[way]));
}

/**
 * The letters for these cells, if the text has as many. If it has more, `oe` may stand for œ, and in German `ae` for ä.
 * Of several such readings, the right one is taken: `ruessel` is rüssel, and not rueßel.
 */
function lettersFor(cells: readonly Cell[], text: string, language: Language): string[] | undefined {
  const answers = cells.map(({ answer }) => answer);
  const readings = [
    lettersTyped(text, [], language),
    ...[text, ...withGermanLetters(text, language)].map((reading) => lettersTyped(reading, answers, language)),
  ].filter((letters) => letters.length === cells.length);
  return readings.find((letters) => spells(letters, answers, language)) ?? readings[0];
}

/** If a cell has the first half of its letter spelled out, such as the `o` of œ, the half that is still to come. */
export function secondHalfOf(cell: Cell, language: Language): string | undefined {
  const { letter, answer } = cell;
  if (letter === null || answer < "\u0080") return undefined;
  return ["e", "s"].find((half) => lettersFor([cell], letter + half, language)?.[0] === answer);
}

export function readMove(input: string, { grid, language, says, refusals }: Reading): Move | Refusal<CrosswordCode> {
  const line = input.trim().slice(0, MAX_TYPED_LENGTH);
  if (line.toLowerCase() === "/check") return { kind: "check", text: "/check" };
  const unsolved = line.toLowerCase() === "/reveal" && grid.entries.find((entry) => !grid.isSolved(entry));
  if (unsolved)
    return { kind: "reveal", entry: unsolved, cells: unsolved.cells, isAll: false, text: `/reveal ${unsolved.id}` };
  const [, command, digits, first = "", place, last = ""] =
    LINE.exec(line.replace(/^\/\w+/, (name) => name.toLowerCase())) ?? [];
  const direction = directionOf(first.toLowerCase(), says);
  const rest = direction ? last : `${first} ${last}`.trim();
  const isWhole = command ? rest === "" || (command === "reveal" && rest.toLowerCase() === "all") : rest !== "";
  if (digits === undefined || !isWhole)
    return refuse<CrosswordCode>("not-a-move", says.notAMove(labelOf(grid.entries[0] as Entry, says)));

  const number = Number(digits);
  const named = grid.entries.filter(
    (each) => each.number === number && each.direction === (direction ?? each.direction),
  );
  const fitting = named.length > 1 ? named.filter(({ cells }) => lettersFor(cells, rest, language)) : named;
  const [entry] = fitting;
  if (entry === undefined || fitting.length > 1) {
    return refuse<CrosswordCode>("no-such-entry", named.length > 1 ? says.whichWay(number) : says.noSuchEntry(number));
  }
  if (command === "check") return { kind: "check", entry, text: `/check ${entry.id}` };

  const wrongLength = refuse("wrong-length", says.wrongLength(labelOf(entry, says), entry.cells.length));
  const cells = place ? entry.cells.filter((_, at) => at + 1 === Number(place)) : entry.cells;
  if (cells.length === 0) return wrongLength;
  const target = place ? `${entry.id}:${Number(place)}` : entry.id;
  if (command) return { kind: "reveal", entry, cells, isAll: rest !== "", text: `/reveal ${target}${rest && " all"}` };

  const typed = lettersFor(cells, rest, language);
  if (typed === undefined) return place ? refuse("wrong-length", refusals.wrongLength("long", 1)) : wrongLength;
  if (!typed.every((letter) => letter === EMPTY || isLetter(letter)))
    return refuse("not-a-letter", refusals.onlyLetters);
  const letters = typed.map((letter) => (letter === EMPTY ? null : letter));
  return { kind: "write", entry, cells, letters, text: writing(target, letters, language) };
}

/** The move that writes some letters. Two of them may fuse when they are joined, as in Hindi, and then spaces part them. */
export function writing(target: string, letters: readonly (string | null)[], language: Language): string {
  const signs = letters.map((letter) => letter ?? EMPTY);
  const staysApart = language.count(signs.join("")) === signs.length;
  return `${target} ${signs.join(staysApart ? "" : " ")}`;
}
