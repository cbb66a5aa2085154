import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 150;

/** A value that follows another once that has stopped changing, so that slow work need not be done at every key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
