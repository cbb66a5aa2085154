// Leitner's boxes: a scheduler such as FSRS needs graded answers, and never retires a word.
import { addDays } from "../calendar/dates.ts";
import { findGame, type OwnGames } from "../games/catalogue.ts";
import { type GameSummary, gamesByPlayer, type SavedGames } from "../records/game-summary.ts";
import { type WordResult, wordResults } from "../records/word-results.ts";
import { baseLanguage } from "../words/language.ts";

/** The days until a word comes back after its first, second and third unaided success in a row. The fourth masters it. */
const GAPS = [1, 3, 7];
const LONG_AGO = "2000-01-01";

/** Where a word stands that was once missed or needed help. */
export interface PracticeCard {
  /** In lower case. */
  readonly word: string;
  /** The word with its capitals, if it has any. */
  readonly written?: string;
  /** Its latest clue. */
  readonly clue?: string;
  /** Its latest example sentence. */
  readonly sentence?: string;
  /** Its other right spellings, if its list gave any. */
  readonly otherSpellings?: readonly string[];
  /** The last game that changed where it stands. Finding a word before it is due changes nothing. */
  readonly game: GameSummary;
  /** How the player did on it then. */
  readonly result: WordResult;
  /** How often in a row it has been found unaided when due. */
  readonly timesFound: number;
  /** The date on which it comes back. Undefined once it is mastered. */
  readonly due?: string;
}

/**
 * Every word that has been up for practice, mastered or not, in the order in which they first were.
 * @example
 * const mastered = practiceCards(records, { today: "2026-03-01" }).filter(({ due }) => due === undefined);
 */
export function practiceCards(saved: SavedGames, options: OwnGames & { readonly today: string }): PracticeCard[] {
  const games = gamesByPlayer(saved, options).flatMap((player) => player.games);
  const cards = new Map<string, PracticeCard>();
  // A game dated in the future, by a wrong clock, counts as long ago. Otherwise it would postpone its word for years.
  const isFuture = ({ day }: GameSummary): boolean => day > options.today;
  for (const game of [...games.filter(isFuture), ...games.filter((each) => !isFuture(each))]) {
    const day = isFuture(game) ? LONG_AGO : game.day;
    const provesSpelling = findGame(game.game, options)?.provesSpelling ?? true;
    for (const { word, result, clue, written, sentence, otherSpellings } of wordResults(game, options)) {
      const key = `${baseLanguage(game.lang)} ${word}`;
      const card = cards.get(key);
      const known = {
        word,
        game,
        result,
        clue: clue ?? card?.clue,
        written: written ?? card?.written,
        sentence: sentence ?? card?.sentence,
        otherSpellings: otherSpellings ?? card?.otherSpellings,
      };
      if (result !== "right") cards.set(key, { ...known, timesFound: 0, due: day });
      else if (provesSpelling && card?.due !== undefined && card.due <= day) {
        const gap = GAPS[card.timesFound];
        cards.set(key, { ...known, timesFound: card.timesFound + 1, ...(gap && { due: addDays(day, gap) }) });
      }
    }
  }
  return [...cards.values()];
}
