import { isGridFeedback } from "../engine/feedback.ts";
import { bestFairGuess, fairWinCounter } from "./bank/fair-play.ts";
import { chooseByTrial } from "./custom/choose-by-trial.ts";
import { evenSample } from "./even-sample.ts";
import { EVIL_ALLOWANCE, evilSpace } from "./evil-space.ts";
import { commonLetters, madeUpWord, nearestWord } from "./fallback.ts";
import { halvings, sumOverWords } from "./feedback.ts";
import { GridSpace, MAX_GRID_LENGTH } from "./grid/grid-space.ts";
import { LetterSpace } from "./letters/letter-space.ts";
import type { Position } from "./position.ts";
import { type Effort, Search } from "./search.ts";

/** What a suggestion rests on. All but `list` mean that no word of the list fits and can be played. */
export type Basis = "list" | "dictionary" | "common-letter" | "nearest-word" | "made-up";

/** The coach's move, and the board that it is meant for. */
export interface Advice {
  readonly guess: string;
  readonly basis: Basis;
  readonly position: Position;
}

/** Little enough that a hint comes at once. */
const HINT_EFFORT: Effort = { widths: [1, 2, 4], steps: () => 1_000_000 };
const HINT_SHORTLIST = 200;
/** So many words of one length hold a good guess for any turn. */
const VARIED_LIST = 200;
/** To weigh every word of a list beyond any dictionary's size would take seconds a turn, so a sample stands for it. */
const VAST_LIST = 60_000;
const VAST_SAMPLE = 15_000;

function numbersOf(words: readonly string[]): number[] {
  return words.map((_, number) => number);
}

function chooseLetter(position: Position): string {
  const { fitting, language, view, cells, knowledge } = position;
  const space = new LetterSpace(fitting, language);
  const words = numbersOf(fitting);
  const hidden = language.split(fitting[0] as string).filter((_, at) => cells[at] === null);
  const sure = hidden
    .flatMap((letter) => language.keysFor(letter).toSorted())
    .find((key) => words.every((word) => space.finds(space.letters.indexOf(key), word)));
  if (sure !== undefined) return sure;

  // Where right guesses cost as much as wrong ones, the fewest wrong ones serve best, whatever the limit.
  const left = view.evil ? EVIL_ALLOWANCE : knowledge.spends === "wrong-guesses" ? position.left : Infinity;
  const search = new Search(view.evil ? evilSpace(space) : space, HINT_EFFORT);
  return space.letters[search.choose({ words, left })] as string;
}

function chooseWord(position: Position, words: readonly string[], guesses: readonly string[]): string {
  const { language, view } = position;
  const kind = position.knowledge.feedback;
  if (!isGridFeedback(kind) || view.length > MAX_GRID_LENGTH) {
    return chooseByTrial({ feedback: kind, language, words, guesses, left: position.left });
  }
  const space = new GridSpace({ kind, language, words, guesses, shortlist: HINT_SHORTLIST, fittingOnly: view.hard });
  const search = new Search(view.evil ? evilSpace(space) : space, HINT_EFFORT);
  const branch = { words: numbersOf(words), left: view.evil ? EVIL_ALLOWANCE : position.left };
  return space.guesses[search.choose(branch)] as string;
}

/** The list's own words are familiar and fit to be shown, so a dictionary is used only where they may not be enough. */
function chooseForList(position: Position, words: readonly string[]): string {
  const { list, knowledge } = position;
  const manageable = (some: readonly string[]): readonly string[] =>
    some.length > VAST_LIST ? evenSample(some, VAST_SAMPLE) : some;
  const guess = chooseWord(position, manageable(words), position.playable(manageable(list)));
  if (knowledge.dictionary === undefined || list.length >= VARIED_LIST) return guess;
  const isSureToWin = position.families(guess).every((family) => family.words.length < position.left);
  return isSureToWin ? guess : chooseWord(position, words, position.playable(knowledge.dictionary));
}

function adviseWord(position: Position): Omit<Advice, "position"> {
  const winsAfter = fairWinCounter(position);
  if (winsAfter) return { guess: bestFairGuess(position, winsAfter), basis: "list" };

  const listed = position.fitting.filter(position.acceptor());
  if (listed.length > 0) return { guess: chooseForList(position, listed), basis: "list" };
  const playable = position.playable(position.knowledge.dictionary ?? position.list);
  const others = [...new Set(position.narrow(playable))];
  if (others.length > 0) return { guess: chooseWord(position, others, playable), basis: "dictionary" };
  if (playable.length > 0) return { guess: nearestWord(position, playable), basis: "nearest-word" };
  return { guess: madeUpWord(position), basis: "made-up" };
}

function adviseOnBoard(position: Position): Advice {
  if (!position.playsLetters) return { ...adviseWord(position), position };
  if (position.fitting.length > 0) return { guess: chooseLetter(position), basis: "list", position };
  return { guess: commonLetters(position, 1)[0] as string, basis: "common-letter", position };
}

/**
 * The move that the coach would make, given the boards that are still open. With several, a word that is known is
 * played at once, since it must be played some time; or else the best move of one board that tells most on them all.
 */
export function advise(boards: readonly Position[]): Advice {
  const only = boards.length === 1 ? boards[0] : boards.find(({ fitting }) => fitting.length === 1);
  if (only) return adviseOnBoard(only);
  const told = ({ guess }: Advice): number =>
    boards.reduce((sum, board) => {
      const count = board.fitting.length;
      return sum + sumOverWords(board.families(guess), (family) => halvings(family, count) / count);
    }, 0);
  return boards.map(adviseOnBoard).reduce((best, advice) => (told(advice) > told(best) ? advice : best));
}
