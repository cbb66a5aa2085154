import type { Language } from "../../words/language.ts";
import { isSeparator } from "../../words/word-entry.ts";
import { lettersOf } from "../alphabet.ts";
import { effortFor, type PlayOut, type SearchBudget } from "../play-out.ts";
import { type Branch, Search } from "../search.ts";
import { LetterSpace } from "./letter-space.ts";

const LIMITED: SearchBudget = { widths: [1, 4], steps: 5e8 };
/** With no limit no branch is cut short by a loss, so the search is narrower. */
const UNLIMITED: SearchBudget = { widths: [1, 3], steps: 2e8 };

export function playOutLetters(playOut: PlayOut): void {
  const { words, language, allowed, report } = playOut;
  const space = new LetterSpace(words, language);
  const search = new Search(space, effortFor(playOut, allowed === Infinity ? UNLIMITED : LIMITED));
  const played: string[] = [];

  function play(branch: Branch, wrong: number): void {
    if (branch.left === 0) {
      const guesses = [...played];
      for (const word of branch.words) report({ secret: words[word] as string, guesses, won: false, used: wrong });
    } else if (branch.words.length === 1) {
      const secret = words[branch.words[0] as number] as string;
      report({ secret, guesses: spellOut(secret, played, language), won: true, used: wrong });
    } else {
      const move = search.choose(branch);
      guess(space.letters[move] as string, move, branch, wrong);
    }
  }

  function guess(letter: string, move: number, branch: Branch, wrong: number): void {
    played.push(letter);
    for (const next of space.split(move, branch).branches) {
      play(next, space.finds(move, next.words[0] as number) ? wrong : wrong + 1);
    }
    played.pop();
  }

  const start = { words: words.map((_, word) => word), left: allowed };
  const opener = playOut.opener && language.keyOf(playOut.opener);
  if (opener) guess(opener, space.letters.indexOf(opener), start, 0);
  else play(start, 0);
}

/** The letters played, and then those that complete the word. */
function spellOut(word: string, played: readonly string[], language: Language): string[] {
  const guesses = [...played];
  const letters = lettersOf(word, language);
  for (let at = 0; at < letters.length; at++) {
    const letter = letters[at] as string;
    if (guesses.includes(letter) || isSeparator(letter)) continue;
    const keys = language.keysFor(letter);
    if (!keys.some((key) => guesses.includes(key))) guesses.push(keys[0] as string);
  }
  return guesses;
}
