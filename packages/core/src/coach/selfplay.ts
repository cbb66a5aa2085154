import type { GameDefinition } from "../engine/definition.ts";
import { shapeOf } from "../engine/evil.ts";
import { isGridFeedback } from "../engine/feedback.ts";
import { textOf } from "../engine/messages.ts";
import { keepSuitable, NoWordError, whyUnsuitable } from "../engine/suitability.ts";
import { definitionOf } from "../games/catalogue.ts";
import { readWords, type Words } from "../lists/word-input.ts";
import { playOutByTrial } from "../solver/custom/custom-selfplay.ts";
import { playOutGrid } from "../solver/grid/grid-selfplay.ts";
import { MAX_GRID_LENGTH } from "../solver/grid/grid-space.ts";
import { playOutLetters } from "../solver/letters/letter-selfplay.ts";
import type { EffortName, PlayedGame } from "../solver/play-out.ts";
import { groupBy } from "../words/group-by.ts";
import { type Language, type LanguageOptions, languageOf } from "../words/language.ts";
import { printable } from "../words/printable.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { checkWord, isSingleWord } from "../words/word-entry.ts";
import { feedbackOfGame } from "./knowledge.ts";
import { type CoachSections, coachSections } from "./messages.ts";

/** Options for `selfplay`. */
export interface SelfplayOptions extends LanguageOptions, SentenceOptions<CoachSections> {
  /** The game, played by its default rules but for `hard`. */
  readonly game: string | GameDefinition;
  /** The words to play. Those that do not suit the game are skipped. */
  readonly words: Words;
  /** Further words to guess, in lower case, in a game of words. */
  readonly guesses?: readonly string[];
  /** The first guess. Words of another length go without it. */
  readonly opener?: string;
  /** Play Tiles in hard mode. */
  readonly hard?: boolean;
  /** `quick` by default. */
  readonly effort?: EffortName;
  /** Takes each game as it ends, with how many there will be. The games are then not kept, which saves memory. */
  onGame?(game: PlayedGame, total: number): void;
}

/** How the coach did on a list. */
export interface SelfplayResult {
  /** The opener, in lower case. */
  readonly opener?: string;
  /** How many words did not suit the game. */
  readonly skipped: number;
  /** How many were played. */
  readonly played: number;
  /** How many were won. */
  readonly won: number;
  /** All the guesses of all the games. */
  readonly totalGuesses: number;
  /** Every game, unless `onGame` took them. */
  readonly games: readonly PlayedGame[];
}

interface Checked {
  readonly game: GameDefinition;
  readonly words: readonly string[];
  readonly language: Language;
  readonly messages: CoachSections;
}

/** The solver knows only Tiles' hard mode, and only for words short enough for its packed search. */
function hasHardMode({ options, feedback, lengths }: GameDefinition): boolean {
  return options.includes("hard") && feedback === "right-or-elsewhere" && (lengths?.max ?? Infinity) <= MAX_GRID_LENGTH;
}

function openerProblem(opener: string, guesses: readonly string[] | undefined, checked: Checked): string | undefined {
  const { game, words, language, messages } = checked;
  const length = language.count(opener);
  if (game.plays === "letters") return length === 1 ? undefined : messages.coach.openerNotALetter;
  const unsuitable = whyUnsuitable(opener, game, {}, language, messages);
  if (unsuitable) return unsuitable;
  if (!words.some((word) => language.count(word) === length)) return messages.coach.openerOfOtherLength(length);
  const isKnown = !game.takesDictionary || !guesses || guesses.includes(opener) || words.includes(opener);
  return isKnown ? undefined : messages.coach.openerNotListed;
}

function readOpener({ opener, guesses }: SelfplayOptions, checked: Checked): string | undefined {
  if (opener === undefined) return undefined;
  const check = checkWord(opener, checked.language, checked.messages.words);
  const problem = check.ok ? openerProblem(check.word, guesses, checked) : check.reason;
  if (check.ok && problem === undefined) return check.word;
  throw new RangeError(checked.messages.coach.badOpener(printable(opener, 40), problem ?? ""));
}

/**
 * Has the coach play every word of a list. The words share one tree of decisions, so the same feedback always leads to
 * the same guess. Throws a RangeError, fit to show a player, if no word suits the game, the opener cannot be played
 * or the game has no hard mode to play.
 * @example
 * const { won, played, totalGuesses } = selfplay({ game: "tiles", words: ["crane", "moist", "bulky"] });
 */
export function selfplay(options: SelfplayOptions): SelfplayResult {
  const game = definitionOf(options.game);
  const language = languageOf(options);
  const messages = sentences(coachSections, options);
  const feedback = feedbackOfGame(game);
  if (!["quick", "best", undefined].includes(options.effort)) throw new RangeError('The effort is "quick" or "best".');
  if (game.secrets > 1) throw new RangeError(`selfplay plays one word at a time, and "${game.name}" has several.`);
  const hard = options.hard ?? false;
  if (hard && !hasHardMode(game)) throw new RangeError(`The coach knows no hard mode for "${game.name}".`);
  const listed = readWords(options.words, language).words;
  const words = keepSuitable(listed, game, language.rules);
  if (words.length === 0) {
    const reason = listed[0] && whyUnsuitable(listed[0], game, {}, language, messages);
    throw new NoWordError(messages.coach.noWordSuits(textOf(game, messages).title, reason));
  }
  const opener = readOpener(options, { game, words, language, messages });

  const result = { opener, skipped: listed.length - words.length, played: 0, won: 0, totalGuesses: 0 };
  const games: PlayedGame[] = [];
  const report = (played: PlayedGame): void => {
    result.played++;
    result.won += Number(played.won);
    result.totalGuesses += played.guesses.length;
    if (options.onGame) options.onGame(played, words.length);
    else games.push(played);
  };
  const shapes = groupBy(words, (word) => (isSingleWord(word) ? language.count(word) : shapeOf(word, language)));
  for (const alike of shapes.values()) {
    const view = game.start({ secret: alike[0], ...language.rules }).view();
    const suits = (word: string): boolean => language.count(word) === view.length && isSingleWord(word);
    const isLimited = game.plays === "words" || game.spends === "wrong-guesses";
    const playOut = {
      words: alike,
      guesses: options.guesses?.filter(suits) ?? [],
      opener: game.plays === "letters" || suits(opener ?? "") ? opener : undefined,
      language: languageOf(view),
      allowed: (isLimited && view.allowed) || Infinity,
      hard,
      effort: options.effort ?? "quick",
      listSize: words.length,
      report,
    };
    if (feedback === "occurrences") playOutLetters(playOut);
    else if (isGridFeedback(feedback) && view.length <= MAX_GRID_LENGTH) playOutGrid(feedback, playOut);
    else playOutByTrial(feedback, playOut);
  }
  return { ...result, games };
}
