import type { GameView } from "../games/game.ts";
import { isGridGame } from "../solver/outcome.ts";
import { type CoachLists, Position } from "../solver/position.ts";
import { type MoveReview, reviewMoves } from "../solver/review.ts";
import { countText, plural } from "../words/plural.ts";
import type { Page } from "./snapshot.ts";

const TITLE = "Review";

function average(scores: readonly (number | null)[]): number | undefined {
  const known = scores.filter((score) => score !== null);
  return known.length === 0 ? undefined : Math.round(known.reduce((a, b) => a + b) / known.length);
}

function whatSkillMeasures({ game, bank, evil }: GameView): string {
  if (bank) return "how many of the words it kept within reach";
  if (isGridGame(game)) return `how far it was ${evil ? "sure" : "likely"} to narrow the words, or to win`;
  return evil
    ? "whether it was sure to be right, or else how many words it ruled out"
    : "how likely it was to be right";
}

function summary(view: GameView, moves: readonly MoveReview[]): string[] {
  const skill = average(moves.map((move) => move.skill));
  const luck = average(moves.map((move) => move.luck));
  if (skill === undefined) return [];
  const weakest = moves.reduce((a, b) => ((b.skill ?? 100) < (a.skill ?? 100) ? b : a));
  const lesson = `Your weakest move was "${weakest.guess}", where the coach would have played "${weakest.coach}".`;
  return [
    `On average your skill was ${skill}${luck === undefined ? "" : ` and your luck ${luck}`}.`,
    ...((weakest.skill ?? 100) < 90 ? [lesson] : []),
    `Skill rates a move against the coach's (100) by ${whatSkillMeasures(view)}.`,
    view.evil
      ? "There is no luck in an evil game: it always keeps the most words it can."
      : "Luck ranks the clue you got among those you might have got: 50 is average.",
  ];
}

/** A finished game move by move, with skill told apart from luck. */
export function reviewGame(view: GameView, lists: CoachLists): Page {
  const source = view.bank ? "bank" : "list";
  const outside =
    view.secret === undefined || (view.bank ?? lists.words).includes(view.secret)
      ? []
      : ["The word is not in the list, so these figures tell only of the words that are."];
  if (view.guesses.length === 0) {
    const fitted = plural(Position.opening(view, lists).fitting.length, "word");
    return { title: TITLE, lines: [`There are no moves to review. ${fitted} of the ${source} fitted.`, ...outside] };
  }

  const moves = reviewMoves(view, lists);
  const rows = moves.map(({ guess, before, after, coach, skill, luck }) => [
    guess,
    countText(before),
    countText(after),
    coach,
    String(skill ?? "-"),
    String(luck ?? "-"),
  ]);
  return {
    title: TITLE,
    table: [["Move", "Before", "After", "Coach", "Skill", "Luck"], ...rows],
    lines: [`Before and After count the words of the ${source} that fitted.`, ...outside, ...summary(view, moves)],
  };
}
