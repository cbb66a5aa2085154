import { feedbackInWords, markedGuesses } from "../engine/board.ts";
import type { GameView } from "../engine/game.ts";
import type { MarkedLetter } from "../engine/shapes.ts";
import { gameNamed } from "../games/catalogue.ts";
import { advise } from "../solver/advice.ts";
import { type Knowledge, Position } from "../solver/position.ts";
import { sentences } from "../words/sentences.ts";
import { boardViews, type CoachOptions, knowledgeOf, showableWords } from "./knowledge.ts";
import { coachSections } from "./messages.ts";
import { type Appraisal, appraise, countsWordsLeft, luckOf, measureAt } from "./move-worth.ts";
import type { ReviewMessages, WordSource } from "./review-messages.ts";

/** One move of a game, as the coach sees it. With several boards, the counts add up those that were open. */
export interface MoveReview {
  /** The move. */
  readonly guess: string;
  /** Its letters, marked as they were on the board. */
  readonly row: readonly MarkedLetter[];
  /** What it showed, if its marks do not tell that. */
  readonly feedback?: string;
  /** How many words fitted before it. */
  readonly before: number;
  /** How many fitted after it. */
  readonly after: number;
  /** Those words, if they are few and the move did not win. */
  readonly wordsLeft: readonly string[];
  /** The move that the coach would have suggested. */
  readonly coach: string;
  /** From 0 to 100, the move's worth beside the coach's, before its feedback was known. Null when no word fitted. */
  readonly skill: number | null;
  /**
   * From 0 to 100, how its feedback ranks among all that could have come; 50 is average. Null if chance had no part, or
   * if the clue was known.
   */
  readonly luck: number | null;
  /** Whether it won the game. */
  readonly won: boolean;
  /** Sentences: the words that were left, and why the coach's move was better, if it was. */
  readonly comments: readonly string[];
}

/** A game move by move, with skill told apart from luck. */
export interface Review {
  /** The moves, in order. */
  readonly moves: readonly MoveReview[];
  /** Which words are counted. */
  readonly source: WordSource;
  /** The average skill, or null if no move has one. */
  readonly skill: number | null;
  /** The average luck, or null if no move has any. */
  readonly luck: number | null;
  /** The index of the move with most to learn from, if one was weak. It is never a move that won. */
  readonly weakest?: number;
  /** Sentences that sum up the game, and say what the figures mean. */
  readonly summary: readonly string[];
}

/** Options for `review`. */
export interface ReviewOptions extends CoachOptions {
  /** How many guesses had been made when the word's clue was shown. The moves after that are not rated for luck. */
  readonly clueAt?: number;
  /** Called before each move is judged and after the last, since a very long list takes a while. */
  onProgress?(done: number, total: number): void;
}

const FEW_WORDS = 8;
/** A move with less skill than this is worth pointing out. */
const WEAK_SKILL = 90;

function sum(numbers: readonly number[]): number {
  return numbers.reduce((a, b) => a + b, 0);
}

function average(scores: readonly (number | null)[]): number | null {
  const known = scores.filter((score) => score !== null);
  return known.length === 0 ? null : Math.round(sum(known) / known.length);
}

/**
 * The words to count in a review. If the list lacks the secret, counts from it would mislead, so the dictionary and the
 * secret are added.
 */
function knowledgeWithSecret(
  view: GameView<string>,
  options: CoachOptions,
): { knowledge: Knowledge; source: WordSource; added: boolean } {
  const knowledge = knowledgeOf(view, options);
  const secrets = boardViews(view).flatMap(({ secret }) => secret ?? []);
  const unlisted = secrets.filter((secret) => !(view.bank ?? knowledge.words).includes(secret));
  if (unlisted.length === 0) return { knowledge, source: view.bank ? "bank" : "list", added: false };
  const dictionary = showableWords(options, view.length) ?? [];
  return {
    knowledge: { ...knowledge, words: [...knowledge.words, ...dictionary, ...unlisted] },
    source: dictionary.length > 0 ? "dictionary" : "list",
    added: unlisted.some((secret) => !dictionary.includes(secret)),
  };
}

function judge(
  open: readonly Position[],
  guess: string,
  says: ReviewMessages,
): { coach: string; skill: number | null; lesson?: string } {
  const { guess: coach, position } = advise(open);
  const known = open.filter(({ fitting }) => fitting.length > 0);
  if (known.length === 0) return { coach, skill: null };
  const measure = measureAt(position);
  const [own, best] = [guess, coach].map((move): Appraisal => {
    const appraisals = known.map((board) => appraise(board, move, measure));
    return { worth: sum(appraisals.map(({ worth }) => worth)), figure: sum(appraisals.map(({ figure }) => figure)) };
  }) as [Appraisal, Appraisal];
  if (own.worth >= best.worth - 1e-9) return { coach, skill: 100, lesson: says.goodMove };
  const isPlainlyBetter = countsWordsLeft(measure) ? best.figure < own.figure : best.figure > own.figure;
  const words = sum(known.map(({ fitting }) => fitting.length));
  return {
    coach,
    skill: Math.min(99, Math.round((100 * own.worth) / best.worth)),
    lesson: isPlainlyBetter ? says.better[measure](coach, best.figure, own.figure, words) : says.slightlyBetter(coach),
  };
}

/** The secret, if it was the only word left and the move went astray. A right letter of it is no miss. */
function missedWin(open: readonly Position[], view: GameView<string>): string | undefined {
  const [board, another] = open;
  if (board?.fitting.length !== 1 || another || board.feedbackAt(board.turn).hit) return undefined;
  return boardViews(view).find(({ secret }) => secret === board.fitting[0])?.secret;
}

/**
 * Judges every move of a game by what the player could know when making it.
 * @example
 * const { moves, skill, luck } = review(game.view(), { words: englishWords(), dictionary: englishDictionary });
 */
export function review(view: GameView<string>, options: ReviewOptions): Review {
  const { knowledge, source, added } = knowledgeWithSecret(view, options);
  const says = sentences(coachSections, options).review;
  const game = gameNamed(view.game, options);
  const [rows, feedback] = [markedGuesses(view, game), view.boards ? view.clues : feedbackInWords(view, game)];
  const opening = boardViews(view).map((board) => Position.opening(board, knowledge));
  const { clueAt = Number.POSITIVE_INFINITY } = options;
  let boards = opening;
  const moves = view.guesses.map((guess, turn): MoveReview => {
    options.onProgress?.(turn, view.guesses.length);
    const open = boards.filter((board) => turn < board.view.guesses.length);
    const { coach, skill, lesson } = judge(open, guess, says);
    boards = open.map((board) => board.next());
    const left = boards.flatMap(({ fitting }) => fitting);
    const won = view.status === "won" && turn === view.guesses.length - 1;
    const wordsLeft = won || left.length > FEW_WORDS ? [] : left;
    const missed = missedWin(open, view);
    const verdict = missed === undefined ? lesson : says.wouldHaveWon(missed);
    const comments = won ? [says.winningMove] : [says.wordsLeft(wordsLeft, left.length), ...(verdict ? [verdict] : [])];
    const knewClue = turn >= clueAt;
    return {
      guess,
      row: rows[turn] ?? [],
      ...(feedback && { feedback: feedback[turn] }),
      before: sum(open.map(({ fitting }) => fitting.length)),
      after: left.length,
      wordsLeft,
      coach,
      skill,
      luck: knewClue ? null : average(open.map((board) => luckOf(board, guess))),
      won,
      comments: knewClue ? [...comments, says.clueKnown] : comments,
    };
  });
  options.onProgress?.(moves.length, moves.length);

  const [skill, luck] = [average(moves.map((move) => move.skill)), average(moves.map((move) => move.luck))];
  const weak = moves.filter((move) => !move.won && (move.skill ?? 100) < WEAK_SKILL);
  const [weakest] = weak.toSorted((a, b) => (a.skill ?? 0) - (b.skill ?? 0));
  const [first] = opening as [Position];
  const summary = [moves.length === 0 ? says.noMoves(first.fitting.length, source) : says.counts(source)];
  if (added) summary.push(says.outsideList);
  if (skill !== null) {
    summary.push(says.averages(skill, luck ?? undefined));
    if (weakest) summary.push(says.weakest(weakest.guess, weakest.coach));
    summary.push(says.skillMeans[measureAt(first)]);
    if (luck !== null || clueAt >= moves.length) summary.push(view.evil ? says.noLuck : says.luckMeans);
  }
  return { moves, source, skill, luck, ...(weakest && { weakest: moves.indexOf(weakest) }), summary };
}
