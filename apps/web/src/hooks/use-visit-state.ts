import { useLayoutEffect, useState } from "preact/hooks";

/** As `useState`, but kept with this entry of the history, so that a reload or Back finds it as it was left. */
export function useVisitState<Value>(name: string, first: () => Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => history.state?.[name] ?? first());
  useLayoutEffect(() => {
    try {
      history.replaceState({ ...history.state, [name]: value }, "");
    } catch {
      // Safari allows only so many in a few seconds. The next one catches up.
    }
  }, [name, value]);
  return [value, setValue];
}
