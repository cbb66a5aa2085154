import type { KeyHint } from "../components/key-hints.tsx";
import { useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";
import { useNavigation } from "./use-navigation.ts";
import { useTheme } from "./use-theme.ts";

/** Closes the screen on Esc or `q`, and gives the footer's hint for that. */
export function useBack(): KeyHint {
  const { navigate, isFirst } = useNavigation();
  const { keys, does } = useTheme().text;
  useKeys((key) => {
    if (key.name === "escape" || letterOf(key) === "q") navigate({ type: "back" });
  });
  return [keys.escape, isFirst ? does.quit : does.back];
}
