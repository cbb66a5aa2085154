// Where each series stands, kept under its address: a reload, a second tab and a return tomorrow all find it.
import { type AnySeriesOptions, Series, type SeriesJson } from "@wordgames/core";
import { playerKey } from "@wordgames/core/records";
import { keysFrom, readJson, remove, write } from "./storage.ts";

export interface Place {
  readonly address: string;
  readonly game: string;
  /** Whether a game is begun and not over. */
  readonly isUnderWay: boolean;
  readonly savedAt: number;
  readonly series: SeriesJson;
}

/** Only a place in a series is forgotten. Its games are records, and stay. */
const MOST_PLACES = 200;

export function placeKey(player: string | undefined, address: string): string {
  return `place:${encodeURIComponent(playerKey(player ?? ""))}:${address}`;
}

function latestFirst(start: string): [key: string, place: Partial<Place>][] {
  return keysFrom(start)
    .map((key): [string, Partial<Place>] => [key, readJson(key) ?? {}])
    .sort(([, a], [, b]) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
}

/** The game that the player would go on with. */
export function latestUnderWay(player: string): Place | undefined {
  return latestFirst(placeKey(player, "#")).find(([, place]) => place.isUnderWay)?.[1] as Place | undefined;
}

export function keepPlace(series: Series<string>, player: string | undefined, address: string): void {
  const { game, phase, round } = series.getSnapshot();
  const isUnderWay = phase === "playing" && round?.view.guesses.length !== 0;
  const place: Place = { address, game, isUnderWay, savedAt: Date.now(), series: series.toJSON() };
  write(placeKey(player, address), JSON.stringify(place));
}

function restore(options: AnySeriesOptions<string>, address: string): Series<string> | undefined {
  const place = readJson(placeKey(options.player, address)) as Place | undefined;
  try {
    const series = place && Series.restore(place.series, options);
    return series?.getSnapshot().phase === "over" ? undefined : series;
  } catch {
    return undefined;
  }
}

/** The series as it was left at this address, or else a new one. Throws as `new Series` does. */
export function openSeries(options: AnySeriesOptions<string>, address: string): Series<string> {
  const restored = restore(options, address);
  if (restored) return restored;
  const series = new Series(options);
  for (const [key] of latestFirst("place:").slice(MOST_PLACES)) remove(key);
  keepPlace(series, options.player, address);
  return series;
}
