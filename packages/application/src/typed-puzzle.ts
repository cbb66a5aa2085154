// A puzzle as a player types it for the coach, which may be with a space between letters, as the games draw it.
import type { ClueRow } from "@wordgames/core/coach";
import { languageFor } from "@wordgames/core/words";

const isOneSign = (text: string): boolean => languageFor().count(text) === 1;

/** Whether each letter or blank stands alone, as in `_ a _ _ e` and not in the phrase `__e _r__m`. */
export function isSpacedOut(typed: string): boolean {
  return typed.trim().split(/\s+/).every(isOneSign);
}

/** The word so far, with spaces only between words. In a spaced-out phrase, a wider gap or `/` parts the words. */
export function readPattern(typed: string): string {
  if (!isSpacedOut(typed)) return typed.trim().replace(/\s+/g, " ");
  const words = typed.trim().split(/\s*\/\s*|\s{2,}/);
  return words.map((word) => word.replace(/\s/g, "")).join(" ");
}

/** Splits at spaces, except that signs which stand alone, one after another, make one part. */
function partsOf(text: string): string[] {
  const pieces = text.match(/\S+/g) ?? [];
  const continues = (piece: string, at: number): boolean => isOneSign(piece) && isOneSign(pieces[at - 1] ?? "");
  const joined = pieces.map((piece, at) => (continues(piece, at) ? piece : ` ${piece}`)).join("");
  return joined.match(/\S+/g) ?? [];
}

/** Reads `crane=-Y--G`, `crane -Y--G` and `crane - Y - - G` alike. Undefined if a guess is left without its feedback. */
export function readRows(typed: readonly string[]): ClueRow[] | undefined {
  const parts = typed.join(" ").split("=").flatMap(partsOf);
  if (parts.length % 2 === 1) return undefined;
  return parts.flatMap((guess, at) => (at % 2 === 0 ? { guess, clue: parts[at + 1] as string } : []));
}
