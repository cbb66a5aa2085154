import type { App } from "@wordgames/application";
import { useCallback, useEffect, useState } from "preact/hooks";
import { browserData } from "../storage/browser-data.ts";
import { useLoaded } from "./use-loaded.ts";
import { useToday } from "./use-today.ts";

/** What `read` finds in the saved games. It is read again on a new day, and when a tab that saw another save is shown. */
export function useKept<Value>(app: App, read: (app: App) => Promise<Value>): Value | undefined {
  const today = useToday();
  const [saves, setSaves] = useState(0);
  useEffect(() => {
    let isStale = false;
    function readIfShown(): void {
      if (!isStale || document.hidden) return;
      isStale = false;
      setSaves((count) => count + 1);
    }
    const unsubscribe = browserData.subscribe((elsewhere) => {
      isStale ||= elsewhere !== undefined;
      readIfShown();
    });
    document.addEventListener("visibilitychange", readIfShown);
    return () => {
      unsubscribe();
      document.removeEventListener("visibilitychange", readIfShown);
    };
  }, []);
  // biome-ignore lint/correctness/useExhaustiveDependencies: either of the last two may change what is read
  return useLoaded(useCallback(() => read(app), [app, read, today, saves]));
}
