// How much room text takes, in millimetres. A sheet has no script, so this is worked out before a browser sees it.
import { languageFor } from "@wordgames/core/words";

export const LINE_HEIGHT = 1.2;
/** The sizes of type to try, in points. Anything smaller does not survive a photocopier. */
export const TYPE_SIZES: readonly number[] = [14, 13, 12, 11, 10, 9.5, 9, 8.5, 8];
export const LARGEST_TYPE: number = Math.max(...TYPE_SIZES);
export const SMALLEST_TYPE: number = Math.min(...TYPE_SIZES);

const MILLIMETRES_IN_A_POINT = 25.4 / 72;
const EASY_TYPE = 11;
const BOLD = 1.12;
/** In ems: the widest of each group in Arial, whose widths Helvetica and Liberation Sans share. */
const WIDTHS: readonly (readonly [letters: RegExp, ems: number])[] = [
  [/^[ijl'’‘|]/, 0.24],
  [/^[ \u00a0\u202fftI.,:;!/ι]/, 0.28],
  [/^[r()-]/, 0.34],
  [/^[cksvxyz]/, 0.5],
  [/^[mMwφψωмжшщыюф]/, 0.84],
  [/^[a-z\d_?"“”«»]/, 0.56],
  [/^[α-ωа-яßø]/, 0.62],
  [/^[A-VX-ZΑ-Ω]/, 0.78],
  [/^[\p{Script=Hebrew}\p{Script=Arabic}]/u, 0.72],
  [/^\p{Extended_Pictographic}/u, 1.4],
];
/** Enough for a W, a dash, or a letter of Chinese or Hindi. */
const OTHER_WIDTH = 1.12;

export const emOf = (points: number): number => points * MILLIMETRES_IN_A_POINT;

/** The width of some text, in ems. */
export function emsOf(text: string, isBold = false): number {
  const letters = languageFor().split(text.normalize("NFD"));
  const widths = letters.map((letter) => WIDTHS.find(([group]) => group.test(letter))?.[1] ?? OTHER_WIDTH);
  return sum(widths) * (isBold ? BOLD : 1);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

/** How many lines some pieces fill, with a gap between each two. A piece that is longer than a line is broken. */
export function linesOf(pieces: readonly number[], gap: number, width: number): number {
  let [lines, used] = [1, -gap];
  for (const piece of pieces) {
    if (used > 0 && used + gap + piece > width) [lines, used] = [lines + 1, -gap];
    used += gap + piece;
    // A break falls between letters, so up to an em of the line stays empty.
    for (; used > width; lines++) used -= Math.max(1, width - 1);
  }
  return lines;
}

/** Gives the height of some text at a size, in a box of some width. */
export function textHeight(text: string, isBold = false): (points: number, width: number) => number {
  const words = text.split(" ").map((word) => emsOf(word, isBold));
  return (points, width) => linesOf(words, emsOf(" "), width / emOf(points)) * emOf(points) * LINE_HEIGHT;
}

/** The largest type at which so many ems stay on one line. One very long word does not make a whole page small. */
export function typeToFit(ems: number, width: number): number {
  return TYPE_SIZES.find((points) => points <= EASY_TYPE || ems * emOf(points) <= width) ?? EASY_TYPE;
}

/** A length for a style sheet. */
export const mm = (length: number): string => `${Math.floor(length * 100) / 100}mm`;
