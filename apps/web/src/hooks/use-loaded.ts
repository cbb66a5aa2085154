import { useEffect, useState } from "preact/hooks";

/**
 * What `load` gives, or undefined until it has first given anything. Keep `load` the same between renders, with
 * `useCallback`. If it fails, the nearest error boundary hears.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [state, setState] = useState<{ value?: Value; error?: unknown }>({});
  useEffect(() => {
    let isWanted = true;
    load().then(
      (value) => isWanted && setState({ value }),
      (error) => isWanted && setState({ error }),
    );
    return () => {
      isWanted = false;
    };
  }, [load]);
  if (state.error) throw state.error;
  return state.value;
}
