import { shapeOf } from "../games/evil.ts";
import type { GameName } from "../games/game.ts";
import { HangmanGame } from "../games/hangman/hangman-game.ts";
import { learndleAttempts } from "../games/learndle/learndle.ts";
import { TILES_ATTEMPTS } from "../games/tiles/tiles-game.ts";
import { groupBy } from "../words/group-by.ts";
import { type Language, languageFor } from "../words/language.ts";
import { isSeparator, isSingleWord } from "../words/word-entry.ts";
import { lettersOf } from "./alphabet.ts";
import { GridSpace } from "./grid/grid-space.ts";
import { LetterSpace } from "./letters/letter-space.ts";
import { type GridGame, isGridGame } from "./outcome.ts";
import { type Branch, type Effort, Search } from "./search.ts";

export type EffortName = "quick" | "best";

export interface SelfplayOptions {
  readonly game: GameName;
  /** Different words, all of which suit the game. */
  readonly words: readonly string[];
  /** Further words to guess on a grid. */
  readonly guesses?: readonly string[];
  /** The first guess: a letter or, on a grid, a word. Words of another length go without it. */
  readonly opener?: string;
  readonly effort: EffortName;
  readonly lang?: string;
}

export interface PlayedGame {
  readonly secret: string;
  readonly guesses: readonly string[];
  readonly won: boolean;
  /** How much of the allowance went: attempts on a grid, and wrong guesses elsewhere. */
  readonly used: number;
}

type Listener = (game: PlayedGame) => void;

/** How many guesses get a close look at each turn on a grid. */
const SHORTLISTS: Readonly<Record<GridGame, number>> = { learndle: 200, tiles: 500 };

/** For the `best` effort: the passes, and the steps that each turn may take over all the words together. */
const SEARCHES: Readonly<Record<GameName, { readonly widths: readonly number[]; readonly steps: number }>> = {
  hangman: { widths: [1, 4], steps: 5e8 },
  guess: { widths: [1, 3], steps: 2e8 },
  learndle: { widths: [2, 10], steps: 5e9 },
  tiles: { widths: [2, 16], steps: 5e9 },
};

/** A shorter list gets only its share of the steps. */
const FULL_LIST = 2000;

function effortFor({ game, effort, words }: SelfplayOptions): Effort {
  const { widths, steps } = SEARCHES[game];
  return {
    widths: effort === "best" ? widths : [],
    steps: (count) => (steps * count) / Math.max(words.length, FULL_LIST),
  };
}

function playGrid(game: GridGame, words: readonly string[], options: SelfplayOptions, report: Listener): void {
  const language = languageFor(options.lang);
  const { length } = language.split(words[0] as string);
  const suits = (word: string): boolean => language.count(word) === length && isSingleWord(word);
  const opener = [options.opener ?? ""].filter(suits);
  const guesses = [...(options.guesses ?? []).filter(suits), ...opener];
  const invent = options.effort === "best";
  const space = new GridSpace({ game, language, words, guesses, shortlist: SHORTLISTS[game], invent });
  const search = new Search(space, effortFor(options));

  function play(branch: Branch, earlier: readonly string[], move: number): void {
    const played = [...earlier, space.guesses[move] as string];
    const { branches } = space.split(move, branch);
    const goingOn = new Set(branches.flatMap((next) => next.words));
    for (const word of branch.words) {
      const won = !goingOn.has(word);
      if (won || branch.left === 1)
        report({ secret: words[word] as string, guesses: played, won, used: played.length });
    }
    if (branch.left > 1) for (const next of branches) play(next, played, search.choose(next));
  }

  const start = {
    words: words.map((_, word) => word),
    left: game === "tiles" ? TILES_ATTEMPTS : learndleAttempts(length),
  };
  play(start, [], opener[0] === undefined ? search.choose(start) : space.guesses.indexOf(opener[0]));
}

function playLetters(words: readonly string[], options: SelfplayOptions, report: Listener): void {
  const language = languageFor(options.lang);
  const space = new LetterSpace(words, language);
  const search = new Search(space, effortFor(options));
  const allowed = options.game === "hangman" ? HangmanGame.DEFAULT_MAX_WRONG_GUESSES : Infinity;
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
  const opener = options.opener && language.keyOf(options.opener);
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

/**
 * Plays every word by the game's default rules, and reports each game as it ends. The words share one tree of
 * decisions, so the same clues always lead to the same guess.
 */
export function selfplay(options: SelfplayOptions, report: Listener): void {
  const { game } = options;
  const language = languageFor(options.lang);
  const shapes = groupBy(options.words, (word) =>
    isSingleWord(word) ? language.count(word) : shapeOf(word, language),
  );
  for (const words of shapes.values()) {
    if (isGridGame(game)) playGrid(game, words, options, report);
    else playLetters(words, options, report);
  }
}
