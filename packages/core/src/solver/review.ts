import type { GameView } from "../games/game.ts";
import { advise } from "./advice.ts";
import { fairWinCounter } from "./bank/fair-play.ts";
import { type Family, isGridGame } from "./outcome.ts";
import { type CoachLists, Position } from "./position.ts";

/** One move of a finished game, as the coach sees it. */
export interface MoveReview {
  readonly guess: string;
  /** How many words of the list, or of the bank, fitted before the move. */
  readonly before: number;
  /** How many fitted after it. */
  readonly after: number;
  /** The move that a hint would have suggested. */
  readonly coach: string;
  /** From 0 to 100, the move's worth beside the coach's, before its clue was known. Null when no word fitted. */
  readonly skill: number | null;
  /** From 0 to 100, how the clue ranks among those that could have come; 50 is average. Null if chance had no part. */
  readonly luck: number | null;
}

function total(families: readonly Family<string>[], each: (family: Family<string>) => number = () => 1): number {
  return families.reduce((sum, family) => sum + family.words.length * each(family), 0);
}

/** The family that an evil game keeps, or one just as bad. */
export function worstFamily(families: readonly Family<string>[]): Family<string> {
  return families.reduce((a, b) => ((b.words.length - a.words.length || Number(a.hit) - Number(b.hit)) > 0 ? b : a));
}

/** Measures a guess on a scale that starts at 0 and suits the game. */
function measure(position: Position): (guess: string) => number {
  const { view, fitting } = position;
  const onGrid = isGridGame(view.game);
  // A win counts as one more halving, since it saves the guess that a last word would still need.
  const halvings = ({ words, hit }: Family<string>): number => Math.log2(fitting.length / words.length) + Number(hit);

  const worth = (guess: string): number => {
    const families = position.families(guess);
    if (view.evil) {
      const kept = worstFamily(families);
      return onGrid ? halvings(kept) : fitting.length - (kept.hit ? 0 : kept.words.length);
    }
    return onGrid && position.left > 1 ? total(families, halvings) : total(families, ({ hit }) => Number(hit));
  };
  return fairWinCounter(position) ?? worth;
}

function skillOf(position: Position, guess: string, coach: string): number | null {
  if (position.fitting.length === 0) return null;
  const worth = measure(position);
  const [own, best] = [worth(guess), worth(coach)];
  return own >= best - 1e-9 ? 100 : Math.min(99, Math.round((100 * own) / best));
}

/** The share of the words that would have given a worse clue, with those just as good counting half. */
function luckOf(position: Position, guess: string): number | null {
  const families = position.families(guess);
  const clue = position.clueAt(position.turn);
  const actual = families.find((family) => family.clue === clue);
  if (position.view.evil || actual === undefined || families.length === 1) return null;
  const worse = ({ hit, words }: Family<string>): number =>
    (Math.sign(Number(actual.hit) - Number(hit) || words.length - actual.words.length) + 1) / 2;
  return Math.round((100 * total(families, worse)) / position.fitting.length);
}

/** Every move of a game, judged by what the player could know when making it. */
export function reviewMoves(view: GameView, lists: CoachLists): MoveReview[] {
  let position = Position.opening(view, lists);
  return view.guesses.map((guess) => {
    const before = position;
    const coach = advise(before).guess;
    position = before.next();
    return {
      guess,
      before: before.fitting.length,
      after: position.fitting.length,
      coach,
      skill: skillOf(before, guess, coach),
      luck: luckOf(before, guess),
    };
  });
}
