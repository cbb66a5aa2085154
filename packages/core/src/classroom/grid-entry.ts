// A grid's words and moves in a result code. Codes are kept, so nothing here changes.
// The words stand where a game's one word would, and a move that ends in one of them has only its number.

const BETWEEN_WORDS = "\n";
const BEFORE_NUMBER = "\t";
/** A number is written as a letter, since a code's alphabet has those anyway. */
const FIRST_NUMBER = 0x61;

export const joinWords = (written: readonly string[]): string => written.join(BETWEEN_WORDS);

export const splitWords = (text: string): string[] => text.split(BETWEEN_WORDS);

export function abbreviateMove(move: string, words: readonly string[]): string {
  const at = words.findIndex((word) => move.endsWith(` ${word}`));
  if (at < 0) return move;
  return move.slice(0, -` ${words[at]}`.length) + BEFORE_NUMBER + String.fromCharCode(FIRST_NUMBER + at);
}

export function expandMove(move: string, words: readonly string[]): string {
  const word = move.at(-2) === BEFORE_NUMBER ? words[move.charCodeAt(move.length - 1) - FIRST_NUMBER] : undefined;
  return word === undefined ? move : `${move.slice(0, -2)} ${word}`;
}
