import { addDays, isDay } from "../calendar/dates.ts";
import type { OwnGames } from "../games/catalogue.ts";
import { MAX_SPELLING_LIST, readWords, type Words } from "../lists/word-input.ts";
import { type GameSummary, gamesByPlayer, type SavedGames } from "../records/game-summary.ts";
import { wordResults } from "../records/word-results.ts";
import { groupBy } from "../words/group-by.ts";
import { baseLanguage, type LanguageOptions, languageFor } from "../words/language.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import type { WordEntry } from "../words/word-entry.ts";
import { type PracticeMessages, practiceMessages } from "./messages.ts";

/** Options for `practice`. */
export interface PracticeOptions extends OwnGames, SentenceOptions<{ practice: PracticeMessages }> {
  /** The player's date, as YYYY-MM-DD. */
  readonly today: string;
  /** Only the words of this list, with its clues. */
  readonly words?: Words;
  /** Only words of this language. By default, that of the list's, or else the one in which most are due. */
  readonly lang?: string;
}

/** What a player has to practise. Its `words`, `lang` and `ownLetters` are options for a `Series`. */
export interface Practice extends LanguageOptions {
  /** Up to 100 words of one language that are due, the longest overdue first, as they were written and with their clues. */
  readonly words: readonly WordEntry[];
  /** How many are due, in all languages. */
  readonly due: number;
  /** The date on which the next word falls due, if any is waiting. */
  readonly next?: string;
  /** How many are due or, if none is, when the next will be. */
  readonly summary: string;
}

/**
 * The days until a word comes back after its first, second and third unaided success in a row. The fourth masters it.
 * These are Leitner's boxes: a scheduler such as FSRS needs graded answers, and never retires a word.
 */
const GAPS = [1, 3, 7];
const LONG_AGO = "2000-01-01";

interface Card {
  readonly word: string;
  /** The game in which the word was last met. */
  readonly game: GameSummary;
  readonly clue: string | undefined;
  readonly written: string | undefined;
  readonly timesFound: number;
  readonly due: string;
}

function cardsOf(games: readonly GameSummary[], options: PracticeOptions): Card[] {
  const cards = new Map<string, Card>();
  // A game dated in the future, by a wrong clock, counts as long ago. Otherwise it would postpone its word for years.
  const isFuture = ({ day }: GameSummary): boolean => day > options.today;
  for (const game of [...games.filter(isFuture), ...games.filter((each) => !isFuture(each))]) {
    const day = isFuture(game) ? LONG_AGO : game.day;
    for (const { word, result, clue, written } of wordResults(game, options)) {
      const key = `${baseLanguage(game.lang)} ${word}`;
      const card = cards.get(key);
      const known = { word, game, clue: clue ?? card?.clue, written: written ?? card?.written };
      if (result !== "right") cards.set(key, { ...known, timesFound: 0, due: day });
      else if (card && card.due <= day) {
        const gap = GAPS[card.timesFound];
        if (gap === undefined) cards.delete(key);
        else cards.set(key, { ...known, timesFound: card.timesFound + 1, due: addDays(day, gap) });
      }
    }
  }
  return [...cards.values()].sort((a, b) => a.due.localeCompare(b.due));
}

/**
 * The words that a player missed or needed help with, in any game, and has yet to master. Such a word is due at once,
 * and comes back 1, 3 and 7 days after each time that it is found unaided. A new miss starts it again.
 * @example
 * const { words, lang, summary } = practice(records, { today: localDay(new Date()) });
 * if (words.length > 0) new Series({ game: gameNamed("spell"), words, lang, keeper });
 */
export function practice(saved: SavedGames, options: PracticeOptions): Practice {
  if (!isDay(options?.today)) throw new RangeError('Give the date as an option: { today: "YYYY-MM-DD" }.');
  const says = sentences({ practice: practiceMessages }, options).practice;
  const language = languageFor(options.lang);
  const list = options.words && readWords(options.words, language);
  const listed = list && new Set(list.words);
  const langOf = ({ game }: Card): string => baseLanguage(game.lang);
  const isWanted = (card: Card): boolean =>
    listed ? listed.has(card.word) : options.lang === undefined || langOf(card) === baseLanguage(language.tag);
  const games = gamesByPlayer(saved, options).flatMap((player) => player.games);
  const cards = cardsOf(games, options).filter(isWanted);
  const due = cards.filter((card) => card.due <= options.today);
  const next = cards.find((card) => card.due > options.today)?.due;
  const [dealt = []] = [...groupBy(due, langOf).values()].sort((a, b) => b.length - a.length);
  const words = dealt.slice(0, MAX_SPELLING_LIST).map((card) => ({
    word: list?.written?.get(card.word) ?? card.written ?? card.word,
    clue: list?.clues.get(card.word) ?? card.clue,
  }));
  const isTomorrow = next === addDays(options.today, 1);
  return {
    words,
    lang: dealt[0]?.game.lang,
    ownLetters: dealt[0]?.game.ownLetters,
    due: due.length,
    next,
    summary: due.length > 0 ? says.due(due.length) : next ? says.nextDue(next, isTomorrow) : says.nothingToPractise,
  };
}
