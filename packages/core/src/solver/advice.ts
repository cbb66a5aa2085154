import { bestFairGuess, fairWinCounter } from "./bank/fair-play.ts";
import { EVIL_ALLOWANCE, evilSpace } from "./evil-space.ts";
import { commonLetter, madeUpWord, nearestWord } from "./fallback.ts";
import { GridSpace } from "./grid/grid-space.ts";
import { LetterSpace } from "./letters/letter-space.ts";
import { type GridGame, isGridGame } from "./outcome.ts";
import type { Position } from "./position.ts";
import { type Effort, Search } from "./search.ts";

/** The coach's move, and what it rests on. All but `list` mean that no word of the list fits and can be played. */
export interface Advice {
  readonly guess: string;
  readonly basis: "list" | "dictionary" | "common-letter" | "nearest-word" | "made-up";
}

/** Little enough that a hint comes at once. */
const HINT_EFFORT: Effort = { widths: [1, 2, 4], steps: () => 1_000_000 };
const HINT_SHORTLIST = 200;
/** So many words of one length hold a good guess for any turn. */
const VARIED_LIST = 200;

function numbersOf(words: readonly string[]): number[] {
  return words.map((_, number) => number);
}

function chooseLetter(position: Position): string {
  const { fitting, language, view, cells } = position;
  const space = new LetterSpace(fitting, language);
  const words = numbersOf(fitting);
  const hidden = language.split(fitting[0] as string).filter((_, at) => cells[at] === null);
  const sure = hidden
    .flatMap((letter) => language.keysFor(letter).toSorted())
    .find((key) => words.every((word) => space.finds(space.letters.indexOf(key), word)));
  if (sure !== undefined) return sure;

  // Word Guess is best served by the fewest wrong guesses, whatever its limit.
  const left = view.evil ? EVIL_ALLOWANCE : view.game === "hangman" ? position.left : Infinity;
  const search = new Search(view.evil ? evilSpace(space) : space, HINT_EFFORT);
  return space.letters[search.choose({ words, left })] as string;
}

function chooseWord(game: GridGame, position: Position, words: readonly string[], guesses: readonly string[]): string {
  const { language, view } = position;
  const space = new GridSpace({ game, language, words, guesses, shortlist: HINT_SHORTLIST, hard: view.hard });
  const search = new Search(view.evil ? evilSpace(space) : space, HINT_EFFORT);
  const branch = { words: numbersOf(words), left: view.evil ? EVIL_ALLOWANCE : position.left };
  const moves = space.firstMoves(branch, search.width);
  return space.guesses[search.chooseAmong(moves, branch)] as string;
}

/** The list's own words are familiar and fit to be shown, so a dictionary is used only where they may not be enough. */
function chooseForList(game: GridGame, position: Position, words: readonly string[]): string {
  const { list, dictionary } = position;
  const guess = chooseWord(game, position, words, position.playable(list));
  if (dictionary === undefined || list.length >= VARIED_LIST) return guess;
  const isSureToWin = position.families(guess).every((family) => family.words.length < position.left);
  return isSureToWin ? guess : chooseWord(game, position, words, position.playable(dictionary));
}

function adviseOnGrid(game: GridGame, position: Position): Advice {
  const winsAfter = fairWinCounter(position);
  if (winsAfter) return { guess: bestFairGuess(position, winsAfter), basis: "list" };

  const listed = position.fitting.filter(position.acceptor());
  if (listed.length > 0) return { guess: chooseForList(game, position, listed), basis: "list" };
  const playable = position.playable(position.dictionary ?? position.list);
  const others = [...new Set(position.narrow(playable))];
  if (others.length > 0) return { guess: chooseWord(game, position, others, playable), basis: "dictionary" };
  if (playable.length > 0) return { guess: nearestWord(position, playable), basis: "nearest-word" };
  return { guess: madeUpWord(position), basis: "made-up" };
}

/** The move that the coach would make in a game that is not over. */
export function advise(position: Position): Advice {
  const { game } = position.view;
  if (isGridGame(game)) return adviseOnGrid(game, position);
  if (position.fitting.length === 0) return { guess: commonLetter(position), basis: "common-letter" };
  return { guess: chooseLetter(position), basis: "list" };
}
