import type { AnySeriesOptions, Series, SeriesSnapshot } from "@wordgames/core";
import { useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore } from "react";
import { useSentences } from "../hooks/use-sentences.ts";
import { keepPlace, openSeries, placeKey } from "../storage/places.ts";
import { keeper } from "../storage/records.ts";
import { onWriteElsewhere } from "../storage/storage.ts";

/** The series at an address. It is opened again, where it stood, when the options change or another tab plays. */
export function useSeries(
  options: AnySeriesOptions<string>,
  address: string,
): [Series<string>, SeriesSnapshot<string>] {
  const { messages } = useSentences();
  const [playedElsewhere, setPlayedElsewhere] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: openSeries reads what the other tab wrote
  const series = useMemo(
    () => openSeries({ keeper, messages, ...options }, address),
    [options, address, messages, playedElsewhere],
  );
  const { player } = options;
  useLayoutEffect(() => series.subscribe(() => keepPlace(series, player, address)), [series, player, address]);
  useEffect(
    () => onWriteElsewhere(placeKey(player, address), () => setPlayedElsewhere((count) => count + 1)),
    [player, address],
  );
  return [series, useSyncExternalStore(series.subscribe, series.getSnapshot)];
}
