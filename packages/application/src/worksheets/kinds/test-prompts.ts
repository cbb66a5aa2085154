// What asks for each word of a spelling test, without showing how to spell another.
import { lettersOf } from "@wordgames/core/puzzles";
import { blankWord, type Language } from "@wordgames/core/words";
import { comparable, type SheetWord } from "../words.ts";

const GAP = "____";
/** It is unlike the gap, so that a pupil can tell which word is asked for. */
const OTHER_WORD = "[…]";
/** Clues could not be read without words such as `the` and `of`. */
const SHORTEST_HIDDEN = 4;
/** `walking` shows how to spell `walk`. */
const LONGEST_ENDING = 3;
/** A gap with an ending, as in `____ies`, leaves a pupil in doubt over which word to write. */
const PART_OF_A_WORD = /\p{L}_|_\p{L}/u;

function promptOf({ gappedSentence, clue }: SheetWord): string | undefined {
  return gappedSentence === undefined || PART_OF_A_WORD.test(gappedSentence)
    ? (clue ?? gappedSentence)
    : gappedSentence;
}

export function withPrompts(words: readonly SheetWord[], language: Language): SheetWord[] {
  const hidden = words
    .flatMap(({ forms }) => forms)
    .filter((form) => lettersOf(form, language).length >= SHORTEST_HIDDEN)
    // A longer word goes first, or `water` would leave the end of `waterfall` showing.
    .sort((a, b) => b.length - a.length)
    .map((form) => ({ form, lastPart: comparable(form.replace(/.*[ ']/, ""), language) }));

  function withoutOthers(text: string, own: SheetWord): string {
    // Blanking is slow, so it is tried only for the words whose letters are there.
    const letters = comparable(text, language);
    return hidden
      .filter(({ form, lastPart }) => !own.forms.includes(form) && letters.includes(lastPart))
      .reduce((rest, { form }) => blankWord(rest, form, language, LONGEST_ENDING), text)
      .replaceAll(GAP, OTHER_WORD);
  }

  return words.map((word) => ({
    ...word,
    prompt: promptOf(word)
      ?.split(GAP)
      .map((text) => withoutOthers(text, word))
      .join(GAP),
  }));
}
