import type { Game } from "../../engine/game.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import { type Language, languageOf } from "../../words/language.ts";
import { checkWord, isSeparator, MAX_WORD_LETTERS, requireWord } from "../../words/word-entry.ts";
import { findSlips } from "./slips.ts";

const ATTEMPTS = 2;

/** A letter that the language's keyboard lacks may be spelled out, as `oe` for `œ`, in a word that is otherwise right. */
function spelledOut(letter: string, language: Language): string {
  const standIns = language.keysFor(letter).slice(1).join("");
  return (letter === "ß" ? standIns.repeat(2) : standIns) || letter;
}

/** Spell: type the word in two attempts. Accents count, and case does not. */
export function spellGame(given: string, options: GameOptions = {}): Game<"spell"> {
  const language = languageOf(options);
  const secret = requireWord(given, language);
  const word = language.split(secret);
  const turns: Turns<"spell"> = new Turns("spell", language, options, () => {
    const display = turns.clues.at(-1) ?? "";
    const solved = /^=+$/.test(display);
    const cells = word.map((letter) => (solved || isSeparator(letter) ? letter : null));
    return { secret, solved, display, cells, allowed: ATTEMPTS };
  });

  return {
    guess(input) {
      const over = turns.checkInPlay(input);
      if (over) return over;
      const typed = input.trim();
      const check = checkWord(typed, language);
      if (typed === "" || (!check.ok && typed.length > MAX_WORD_LETTERS)) {
        return refuse("wrong-length", turns.says.notASpelling(typed === "" ? "empty" : "long"));
      }
      if (!check.ok) return refuse("not-a-letter", turns.says.onlyLetters);
      const guess = check.word === word.map((letter) => spelledOut(letter, language)).join("") ? secret : check.word;
      if (turns.guesses.includes(guess)) return refuse("repeated", turns.says.repeated(guess));
      return turns.record(guess, findSlips(language.split(guess), word));
    },
    giveUp: () => turns.giveUp(),
    view: () => turns.view(),
    getSecret: () => secret,
    toJSON: () => turns.toJSON({ secret }),
  };
}
