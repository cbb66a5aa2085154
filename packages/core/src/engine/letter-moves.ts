// The two moves of Hangman and Word Guess: a letter, and the whole word.

import type { HiddenWord } from "../words/hidden-word.ts";
import { type Language, type Letters, languageFor, spells } from "../words/language.ts";
import { startsNoSyllable } from "../words/syllables.ts";
import { isSeparator, MAX_TYPED_LENGTH, withPlainSeparators } from "../words/word-entry.ts";
import type { GameView, Refusal } from "./game.ts";
import { refuse, type Turns } from "./turns.ts";

/** How a ligature is typed on a keyboard that lacks it. */
const SPELLED_OUT: Readonly<Record<string, string>> = { œ: "oe", æ: "ae", ß: "ss" };

function withoutSeparators(letters: Letters): string[] {
  return letters.filter((letter) => !isSeparator(letter));
}

/** Whether a move in a game of letters was a try at the whole word. */
export function isWholeWord(move: string, language: Language): boolean {
  return move.length > 1 && language.count(move) > 1;
}

/** Whether a try at the whole word is this word. Here a syllable must be typed in full. */
export function saysWord(tried: Letters, word: Letters, { tag, rules }: Language): boolean {
  const language = languageFor(tag, { ownLetters: rules.ownLetters });
  return spells(withoutSeparators(tried), withoutSeparators(word), language);
}

/** A new letter to try, or why there is none. */
export function readLetter(input: string, turns: Turns, language: Language): string | Refusal {
  const read = turns.read(input, 1, turns.says.severalLetters);
  if (!Array.isArray(read)) return read;
  const letter = read.join("");
  const isHopeless = language.rules.syllableKeys && startsNoSyllable(letter);
  return isHopeless ? refuse("not-a-letter", turns.says.startsNoSyllable) : letter;
}

/** What was typed, without spaces and hyphens. `oe` stands for an œ among the letters that the player can see. */
export function lettersTyped(input: string, shown: GameView["cells"], language: Language): string[] {
  let typed = withPlainSeparators(language.lower(input.slice(0, MAX_TYPED_LENGTH + 1)));
  for (const [ligature, spelledOut] of Object.entries(SPELLED_OUT)) {
    // A word may have both forms, as Süßwasser does, so only the ligatures that were not typed are put in.
    const countIn = (letters: GameView["cells"]): number => letters.filter((letter) => letter === ligature).length;
    const missing = countIn(shown) - countIn([...typed]);
    for (let count = 0; count < missing; count++) typed = typed.replace(spelledOut, ligature);
  }
  return withoutSeparators(language.split(typed));
}

/** A new try at the whole word, given the word's own spaces and hyphens whether or not they were typed. */
export function readWholeWord(
  input: string,
  turns: Turns<string>,
  cells: GameView["cells"],
  language: Language,
): string | Refusal {
  const over = turns.checkInPlay(input);
  if (over) return over;
  const count = cells.filter((cell) => cell === null || !isSeparator(cell)).length;
  const letters = turns.read(lettersTyped(input, cells, language).join(""), count);
  if (!Array.isArray(letters)) return letters;
  return cells.map((cell) => (cell !== null && isSeparator(cell) ? cell : letters.shift())).join("");
}

/** Plays a move that has been read, and tells whether it was right. */
export function uncover(word: HiddenWord, move: string, language: Language): boolean {
  if (!isWholeWord(move, language)) return word.update(move);
  const letters = language.split(word.getSecret());
  if (!saysWord(language.split(move), letters, language)) return false;
  for (const letter of letters) word.update(letter);
  return true;
}
