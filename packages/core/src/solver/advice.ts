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

/** Where a suggestion comes from. All but `list` mean that no word of the list both fits and can be played. */
export type Basis = "list" | "dictionary" | "common-letter" | "nearest-word" | "made-up";

/** The coach's move, and the board that it is meant for. */
export interface Advice {
  readonly guess: string;
  readonly basis: Basis;
  readonly position: Position;
}

/** A search small enough for a hint to appear at once. */
const HINT_EFFORT: Effort = { widths: [1, 2, 4], steps: () => 1_000_000 };
const HINT_SHORTLIST = 200;
/** A list with this many words of one length has a good guess for any turn, so no dictionary is needed. */
const VARIED_LIST = 200;
/** Scoring every word of a list this large would take seconds a turn, so a sample is scored instead. */
const HUGE_LIST = 60_000;
const HUGE_LIST_SAMPLE = 15_000;

function chooseLetter(position: Position): string {
  const { fitting, language, view, cells, knowledge } = position;
  const space = new LetterSpace(fitting, language);
  const words = [...fitting.keys()];
  const hidden = language.split(fitting[0] as string).filter((_, at) => cells[at] === null);
  const sure = hidden
    .flatMap((letter) => language.keysFor(letter).toSorted())
    .find((key) => words.every((word) => space.finds(space.letters.indexOf(key), word)));
  if (sure !== undefined) return sure;

  // When right guesses count against the limit too, the best play is the fewest wrong guesses, whatever the limit.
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
  const branch = { words: [...words.keys()], left: view.evil ? EVIL_ALLOWANCE : position.left };
  return space.guesses[search.choose(branch)] as string;
}

/** The list's own words are familiar and fit to be shown, so a dictionary is used only where they may not be enough. */
function chooseForList(position: Position, words: readonly string[]): string {
  const { list, knowledge } = position;
  const manageable = (some: readonly string[]): readonly string[] =>
    some.length > HUGE_LIST ? evenSample(some, HUGE_LIST_SAMPLE) : some;
  const guess = chooseWord(position, manageable(words), position.playable(manageable(list)));
  if (knowledge.dictionary === undefined || list.length >= VARIED_LIST) return guess;
  const isSureToWin = position.families(guess).every((family) => family.words.length < position.left);
  return isSureToWin ? guess : chooseWord(position, words, position.playable(knowledge.dictionary));
}

function adviseWord(position: Position): Omit<Advice, "position"> {
  const winsAfter = fairWinCounter(position);
  if (winsAfter) return { guess: bestFairGuess(position, winsAfter), basis: "list" };

  const listed = position.fitting.filter(position.guessChecker());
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
 * The coach's move for the boards that are still open. If one board's word is known, it is played now, since it must be
 * played some time. Otherwise, of each board's best move, the one that tells most about all the boards.
 */
export function advise(boards: readonly Position[]): Advice {
  const only = boards.length === 1 ? boards[0] : boards.find(({ fitting }) => fitting.length === 1);
  if (only) return adviseOnBoard(only);
  const information = ({ guess }: Advice): number =>
    boards.reduce((sum, board) => {
      const count = board.fitting.length;
      return sum + sumOverWords(board.families(guess), (family) => halvings(family, count) / count);
    }, 0);
  return boards.map(adviseOnBoard).reduce((best, advice) => (information(advice) > information(best) ? advice : best));
}
