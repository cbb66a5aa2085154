import type { OpenedSeries } from "@wordgames/application";
import type { Page, SeriesSnapshot } from "@wordgames/core";
import { useReducer, useSyncExternalStore } from "react";
import { NO_ENTRY } from "../input/entry.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import { intentOf } from "../play/bindings.ts";
import { type PlayState, reducePlay } from "../play/state.ts";
import { warnings } from "./use-navigation.ts";
import { REVEAL_MS } from "./use-reveal.ts";
import { useTheme } from "./use-theme.ts";
import { useTimeout } from "./use-timeout.ts";

/** How long a player must have stopped typing before the end screen listens to the keys that they were using. */
export const SHIELD_MS = 600;

/** The keys that the share page takes for itself. */
export const SHARE_KEYS = { copy: "c", plain: "p" } as const;

export interface Play {
  readonly snapshot: SeriesSnapshot<string>;
  readonly state: PlayState;
}

/** Typing closes a page and goes on to the game, so that no key is lost. Keys not named here are the page's own. */
function effectOnOverlay(key: Key, kind: Page["kind"]): "close" | "pass" | undefined {
  const letter = letterOf(key);
  if (kind === "share" && (letter === SHARE_KEYS.copy || letter === SHARE_KEYS.plain)) return undefined;
  if (["escape", "enter", "tab", "backspace"].includes(key.name) || letter === "?" || letter === " ") return "close";
  return "text" in key ? "pass" : undefined;
}

/** Plays a series from the keyboard. */
export function usePlay({ series, notes }: OpenedSeries): Play {
  const { text, spoken } = useTheme();
  const snapshot = useSyncExternalStore(series.subscribe, series.getSnapshot);
  const [state, dispatch] = useReducer(reducePlay, { entry: NO_ENTRY, notes: warnings(notes) });

  useKeys((key) => {
    if (state.revealing !== undefined) dispatch({ type: "revealed" });
    if (state.overlay !== undefined) {
      // In speech, the details are only the board said again, and there is nothing to close.
      const effect =
        spoken && state.overlay.kind === "details"
          ? "pass"
          : effectOnOverlay(key, state.overlay.kind === "page" ? snapshot.page?.kind : undefined);
      if (effect !== undefined) dispatch({ type: "show", overlay: undefined });
      if (effect !== "pass") return;
    }
    const intent = intentOf(key, state, snapshot, text);
    if (intent?.type === "command" || intent?.type === "line") {
      const after = intent.type === "line" ? series.send(intent.line) : series.dispatch(intent.command);
      dispatch({ type: "answered", before: snapshot, after, wasTyped: key.name === "enter" });
    } else if (intent !== undefined) dispatch(intent);
  });
  useTimeout(state.shield, SHIELD_MS, () => dispatch({ type: "shield", shield: undefined }));
  useTimeout(state.revealing, REVEAL_MS, () => dispatch({ type: "revealed" }));

  return { snapshot, state };
}
