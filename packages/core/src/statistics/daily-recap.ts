import { localDay } from "../calendar/dates.ts";
import { type GameSections, gameSections, textOf } from "../engine/messages.ts";
import { allGames, gameNamed, type OwnGames } from "../games/catalogue.ts";
import { gamesByPlayer, type SavedGames } from "../records/game-summary.ts";
import { baseLanguage } from "../words/language.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";
import { type StatisticsMessages, statisticsMessages } from "./messages.ts";
import { type HistogramBin, statistics } from "./statistics.ts";

/** What to show after a daily puzzle: the streak, the wins so far, and when the next puzzle comes. */
export interface DailyRecap {
  /** Days in a row on which this game's puzzle was played. */
  readonly streak: number;
  /** The most such days. */
  readonly bestStreak: number;
  /** What the histogram shows, as a heading. */
  readonly histogramTitle: string;
  /** The wins of this game's daily puzzles. `note` marks the bar that this puzzle is in, if it was won. */
  readonly histogram: readonly (HistogramBin & { readonly note?: string })[];
  /** When the next puzzles come, in milliseconds since 1970. */
  readonly nextAt: number;
  /** The games whose puzzle of today the player has yet to finish. */
  readonly stillToPlay: readonly string[];
  /** The streak, the wait and the other puzzles, as sentences. */
  readonly lines: readonly string[];
}

/** Options for `dailyRecap`. */
export interface RecapOptions extends OwnGames, SentenceOptions<GameSections & { statistics: StatisticsMessages }> {
  /** The game of the puzzle that has ended. */
  readonly game: string;
  /** That puzzle's date. */
  readonly day: string;
  /** If that puzzle is from a list of one's own, the list's name. Only its puzzles count, and none is `stillToPlay`. */
  readonly dailyList?: string;
  /** That puzzle's language, if not English. The streak counts every language, and `stillToPlay` only this one. */
  readonly lang?: string;
  /** The present moment. */
  readonly now: Date;
}

const MINUTE_MS = 60_000;

/** What to show a player after a daily puzzle, given their games. A `Series` adds it if its keeper has `dailyGames`. */
export function dailyRecap(saved: SavedGames, options: RecapOptions): DailyRecap {
  const { game, day, dailyList, now } = options;
  const messages = sentences({ ...gameSections, statistics: statisticsMessages }, options);
  const says = messages.statistics;
  const today = localDay(now);
  const puzzles = gamesByPlayer(saved, options).flatMap(({ games }) =>
    games.filter((each) => each.daily && each.dailyList === dailyList),
  );
  const definition = gameNamed(game, options);
  const bars = definition.histogram;
  const figures = statistics(puzzles, { ...options, today }).games[game];
  const { dailyStreak = 0, bestDailyStreak = 0, histogram = [] } = figures ?? {};
  const ofLanguage = puzzles.filter(({ lang }) => baseLanguage(lang) === baseLanguage(options.lang));
  const won = ofLanguage.find((each) => each.game === game && each.daily === day && each.status === "won");
  const ownBar = won && Math.min(won[bars.counts], bars.to + 1) - bars.from;
  const isLeft = (name: string): boolean => !ofLanguage.some((each) => each.game === name && each.daily === today);
  const left = allGames(options).filter(({ name, hasDaily }) => dailyList === undefined && hasDaily && isLeft(name));
  const others = left.length > 0 ? says.stillToPlay(left.map((each) => textOf(each, messages).title)) : says.allPlayed;
  const nextAt = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1).getTime();
  const minutes = Math.ceil((nextAt - now.getTime()) / MINUTE_MS);
  return {
    streak: dailyStreak,
    bestStreak: bestDailyStreak,
    histogramTitle: textOf(definition, messages).histogramTitle ?? says.histograms[bars.counts],
    histogram: histogram.map((bin, at) => (at === ownBar ? { ...bin, note: day === today ? says.today : day } : bin)),
    nextAt,
    stillToPlay: left.map(({ name }) => name),
    lines: [
      `${says.figures.dailyStreak}: ${says.dailyStreak(dailyStreak, bestDailyStreak)}`,
      // There is no wait for someone who has finished an earlier day's puzzle and has today's to come.
      ...(isLeft(game) && (definition.hasDaily || dailyList !== undefined)
        ? []
        : [says.nextPuzzle(Math.floor(minutes / 60), minutes % 60)]),
      ...(dailyList === undefined ? [others] : []),
    ],
  };
}
