import type { KeyHint } from "../components/key-hints.tsx";
import { useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";
import { useNavigation } from "./use-navigation.ts";
import { useTheme } from "./use-theme.ts";

/** On Esc or `q`, closes the screen or else calls `onBack`. It gives the footer's hint for that. */
export function useBack(onBack?: () => void): KeyHint {
  const { navigate, isFirst } = useNavigation();
  const { keys, does } = useTheme().text;
  const goBack = onBack ?? (() => navigate({ type: "back" }));
  useKeys((key) => {
    if (key.name === "escape" || letterOf(key) === "q") goBack();
  });
  return [keys.escape, isFirst && !onBack ? does.quit : does.back];
}
