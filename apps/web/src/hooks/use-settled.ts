import { useEffect, useState } from "preact/hooks";

/** A value that follows another once that has stayed the same for some time. With no time, it is the other. */
export function useSettled<Value>(value: Value, ms: number): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value, ms]);
  return ms > 0 ? settled : value;
}
