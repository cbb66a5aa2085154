import { localDay } from "@wordgames/core/daily";
import { useSyncExternalStore } from "preact/compat";

export function everyMinute(listener: () => void): () => void {
  const timer = setInterval(listener, 60_000);
  document.addEventListener("visibilitychange", listener);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", listener);
  };
}

/** The date, kept fresh in a tab that stays open overnight. */
export function useToday(): string {
  return useSyncExternalStore(everyMinute, () => localDay(new Date()));
}
