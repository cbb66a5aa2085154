// The one place where a Series is made.
import { type AnySeriesOptions, NoWordError, Series } from "@wordgames/core";
import { withMessages } from "@wordgames/core/messages";
import { type App, givenName } from "./app.ts";
import { UsageError } from "./errors.ts";
import type { Keeper } from "./keeper.ts";
import type { Pack } from "./packs.ts";

export interface OpenedSeries {
  readonly series: Series<string>;
  /** Sentences to show before play, such as which saved games could not be read. */
  readonly notes: readonly string[];
  /** Resolves when the snapshot is complete: the last move is saved, and a daily puzzle has its streak. */
  settled(): Promise<unknown>;
}

export interface SeriesPlan extends Omit<AnySeriesOptions<string>, "keeper">, Pick<Pack, "loadLater"> {
  readonly keeper: Keeper | undefined;
  /** Whether the first game is a daily puzzle. */
  readonly isDaily: boolean;
}

function construct(app: App, options: AnySeriesOptions<string>): Series<string> {
  // The keeper's warnings are whole sentences already.
  const messages = withMessages(
    { series: { notSaved: (warning) => warning } },
    withMessages(options.messages, app.messages),
  );
  try {
    return new Series({ ...options, messages, onProgress: app.onProgress });
  } catch (error) {
    // A series refuses options that cannot be played with a RangeError that is written for the player.
    throw error instanceof RangeError ? new UsageError(error.message, { cause: error }) : error;
  }
}

/** Whether a series could not be opened because its list has no word that suits it. */
export function isNoWord(error: unknown): error is UsageError {
  return error instanceof UsageError && error.cause instanceof NoWordError;
}

/** Deals the first game, and waits until it is saved. Throws a UsageError if the plan cannot be played. */
export async function startSeries(app: App, { loadLater, isDaily, ...options }: SeriesPlan): Promise<OpenedSeries> {
  const series = construct(app, options);

  const lengthsAskedFor = new Set<number>();
  function loadForWord(): void {
    const length = series.getSnapshot().round?.view.length;
    if (length === undefined || lengthsAskedFor.has(length)) return;
    lengthsAskedFor.add(length);
    void loadLater?.(length).then(() => series.refresh());
  }
  series.subscribe(loadForWord);
  loadForWord();

  // The streak needs all of the player's daily games, so they are read only once the puzzle is over.
  let streakRead: Promise<unknown> | undefined;
  function readStreakIfOver(): void {
    const { round, player } = series.getSnapshot();
    if (isDaily && round?.outcome) streakRead ??= options.keeper?.readDailyGames(player).then(() => series.refresh());
  }
  series.subscribe(readStreakIfOver);
  readStreakIfOver();

  const settled = (): Promise<unknown> => Promise.all([series.settled(), streakRead]);
  await settled();
  return { series, settled, notes: app.store.takeProblems() };
}

/** The name that a series has been given, if nobody was known before. Remember it, or the menus would not find their games. */
export function nameToRemember(app: Pick<App, "player">, series: Series<string>): string | undefined {
  return app.player === undefined ? givenName(series.getSnapshot().player) : undefined;
}
