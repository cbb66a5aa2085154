import { useEffect, useEffectEvent } from "react";

/** Calls `action` once `cause` has stayed the same for `ms`. Nothing is timed while it is undefined. */
export function useTimeout(cause: unknown, ms: number, action: () => void): void {
  const act = useEffectEvent(action);
  useEffect(() => {
    if (cause === undefined) return undefined;
    const timer = setTimeout(act, ms);
    return () => clearTimeout(timer);
  }, [cause, ms]);
}
