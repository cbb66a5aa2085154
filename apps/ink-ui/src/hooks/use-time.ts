// A window may stay open overnight.
import { localDay } from "@wordgames/core/daily";
import { useSyncExternalStore } from "react";

export function everyMinute(listener: () => void): () => void {
  const timer = setInterval(listener, 60_000).unref();
  return () => clearInterval(timer);
}

export function useToday(): string {
  return useSyncExternalStore(everyMinute, () => localDay(new Date()));
}
