import type { GameContext, GameRules } from "../../engine/definition.ts";
import type { Game } from "../../engine/game.ts";
import { type GameOptions, refuse, Turns } from "../../engine/turns.ts";
import { withGermanLetters } from "../../words/german-letters.ts";
import { type Language, languageOf } from "../../words/language.ts";
import { withoutUndefined } from "../../words/without-undefined.ts";
import { asWritten, checkWord, isLetter, isSeparator, MAX_WORD_LETTERS, requireWord } from "../../words/word-entry.ts";
import { countSlips, findSlips } from "./slips.ts";

const ATTEMPTS = 2;
/** A real word with no more slips than this is taken for a try at the answer, as `loose` is for `lose`. */
const MOST_SLIPS_OF_A_TRY = 2;
/** How the showing of the first letter stands among the saved moves. No guess can look like it. */
const FIRST_LETTER_MOVE = "/first";

export type SpellSentences = {
  otherWord(guess: string, firstLetter: string): string;
  firstLetter(letter: string): string;
};

interface SpellOptions extends GameOptions, GameContext, Pick<GameRules, "strict" | "dictation"> {
  /** Other right ways to write the secret. In a strict game, also the secret itself if it needs capitals. */
  readonly spellings?: readonly string[];
  readonly says: SpellSentences;
}

/** With each letter that the language's keyboard lacks spelled out, as `oe` for `œ`. */
function spelledOut(text: string, language: Language): string {
  const spellOut = (letter: string): string => {
    const lower = language.lower(letter);
    const standIns = language.keysFor(lower).slice(1).join("");
    const keys = (lower === "ß" ? standIns.repeat(2) : standIns) || letter;
    return letter === lower ? keys : keys.replace(/^./, (first) => first.toUpperCase());
  };
  return language.split(text).map(spellOut).join("");
}

/** Spell: type the word in two attempts. Accents count, and capitals only in a strict game. */
export function spellGame(given: string, options: SpellOptions): Game<"spell", "other-word"> {
  const { spellings, says, isWord } = options;
  const rules = withoutUndefined({ strict: options.strict || undefined, dictation: options.dictation || undefined });
  const language = languageOf(options);
  const secret = requireWord(given, language);
  const word = language.split(secret);
  const firstLetterAt = word.findIndex(isLetter);

  /** Some text in the form in which it is compared, given that of a checked word. */
  const compared = (text: string, checked: string): string =>
    (rules.strict && asWritten(text, checked, language)) || checked;
  const others = (spellings ?? []).map((text) => compared(text, requireWord(text, language)));
  const rightForms = others.map(language.lower).includes(secret) ? others : [secret, ...others];

  const moves: string[] = [];
  const turns: Turns<"spell"> = new Turns("spell", language, options, () => {
    const display = turns.clues.at(-1) ?? "";
    const solved = /^=+$/.test(display);
    const shownAt = moves.includes(FIRST_LETTER_MOVE) ? firstLetterAt : undefined;
    const cells = word.map((letter, at) => (solved || isSeparator(letter) || at === shownAt ? letter : null));
    return { secret, solved, display, cells, allowed: ATTEMPTS, own: () => rules };
  });

  function showFirstLetter(): void {
    if (!moves.includes(FIRST_LETTER_MOVE)) moves.push(FIRST_LETTER_MOVE);
  }

  /** The slips from the right spelling that the guess is nearest to. */
  function slipsIn(guess: string): string {
    return rightForms
      .map((form) => findSlips(language.split(guess), language.split(form)))
      .reduce((fewest, slips) => (countSlips(slips) < countSlips(fewest) ? slips : fewest));
  }

  /** `Fuesse` is many slips from `Füße`, but is plainly meant for it. */
  function isTryAtSecret(guess: string): boolean {
    return [guess, ...withGermanLetters(guess, language)].some(
      (form) => countSlips(slipsIn(form)) <= MOST_SLIPS_OF_A_TRY,
    );
  }

  /** A dictionary has single words only, so a phrase is real if each of its words is. */
  function isReal(text: string): boolean {
    const isKnown = (part: string): boolean => isWord?.(part) || isWord?.(spelledOut(part, language)) || false;
    // A lone letter, as in `a` and `l'`, is in no list.
    const parts = text.split(/[ '-]/).filter(({ length }) => length > 1);
    return isKnown(text) || (parts.length > 0 && parts.every(isKnown));
  }

  return {
    guess(input) {
      const over = turns.checkInPlay(input);
      if (over) return over;
      if (input === FIRST_LETTER_MOVE && !rules.strict) {
        showFirstLetter();
        return { ok: true, view: turns.view() };
      }
      const typed = input.trim();
      const check = checkWord(typed, language);
      if (typed === "" || (!check.ok && typed.length > MAX_WORD_LETTERS)) {
        return refuse("wrong-length", turns.says.notASpelling(typed === "" ? "empty" : "long"));
      }
      if (!check.ok) return refuse("not-a-letter", turns.says.onlyLetters);
      const tried = compared(typed, check.word);
      const guess = rightForms.find((form) => tried === spelledOut(form, language)) ?? tried;
      if (turns.guesses.includes(guess)) return refuse("repeated", turns.says.repeated(guess));
      if (!rules.strict && !isTryAtSecret(guess) && isReal(guess)) {
        showFirstLetter();
        const written = asWritten(typed, guess, language) ?? guess;
        return refuse<"other-word">("other-word", says.otherWord(written, word[firstLetterAt] as string));
      }
      moves.push(guess);
      return turns.record(guess, slipsIn(guess));
    },
    giveUp: () => turns.giveUp(),
    view: () => turns.view(),
    getSecret: () => secret,
    toJSON: () => ({ ...turns.toJSON({ secret, ...(spellings && { spellings }), ...rules }), moves: [...moves] }),
  };
}
