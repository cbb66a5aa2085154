import type { MenuOptions } from "@wordgames/node";
import { useEffect, useState } from "react";
import { useHeldKeys } from "../input/key-queue.tsx";
import { useNavigation } from "./use-navigation.ts";
import { useToday } from "./use-time.ts";

/** What `load` gives for the present options and date, or undefined until it has. Keep `load` the same between renders. */
export function useLoaded<Value>(load: (options: MenuOptions) => Promise<Value>): Value | undefined {
  const { options } = useNavigation();
  const today = useToday();
  const [value, setValue] = useState<Value>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new day has new puzzles, and more words that are due.
  useEffect(() => {
    let isWanted = true;
    void load(options).then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, [load, options, today]);
  return value;
}

/** The same for what a screen cannot be drawn without. Keys that are typed for it wait. */
export function useNeeded<Value>(load: (options: MenuOptions) => Promise<Value>): Value | undefined {
  const value = useLoaded(load);
  useHeldKeys(value === undefined);
  return value;
}
