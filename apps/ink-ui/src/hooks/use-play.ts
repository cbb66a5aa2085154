import type { OpenedSeries, Snapshot } from "@wordgames/application";
import { squareBoardOf } from "@wordgames/application/grids/squares";
import type { Page } from "@wordgames/core";
import { useEffect, useReducer, useSyncExternalStore } from "react";
import { isTyping, NO_ENTRY } from "../input/entry.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import { intentOf, isMove } from "../play/bindings.ts";
import { type GridChange, placeShown } from "../play/squares/board.ts";
import { afterAnswer, type PlayState } from "../play/state.ts";
import { warnings } from "./use-navigation.ts";
import { REVEAL_MS } from "./use-reveal.ts";
import { useTheme } from "./use-theme.ts";
import { everyMinute } from "./use-time.ts";
import { useTimeout } from "./use-timeout.ts";

/** How long a player must have stopped typing before the end screen listens to the keys that they were using. */
export const SHIELD_MS = 600;

/** The keys that the share page takes for itself. */
export const SHARE_KEYS = { copy: "c", plain: "p" } as const;

const changed = (state: PlayState, change: Partial<PlayState>): PlayState => ({ ...state, ...change });

/** Typing closes a page and goes on to the game, so that no key is lost. Keys not named here are the page's own. */
function effectOnOverlay(key: Key, kind: Page["kind"]): "close" | "pass" | undefined {
  const letter = letterOf(key);
  if (kind === "share" && (letter === SHARE_KEYS.copy || letter === SHARE_KEYS.plain)) return undefined;
  if (["escape", "enter", "tab", "backspace"].includes(key.name) || letter === "?" || letter === " ") return "close";
  return "text" in key ? "pass" : undefined;
}

/** Plays a series from the keyboard. */
export function usePlay({ series, notes }: OpenedSeries): { snapshot: Snapshot; state: PlayState } {
  const { text, spoken } = useTheme();
  const snapshot = useSyncExternalStore(series.subscribe, series.getSnapshot);
  const [state, change] = useReducer(changed, { entry: NO_ENTRY, place: {}, notes: warnings(notes) });

  function playInGrid({ moves, place }: GridChange, before: Snapshot): void {
    const moved = { ...state, entry: isTyping(state.entry) ? state.entry : NO_ENTRY, place };
    let after = before;
    for (const move of moves) if (after.phase === "playing") after = series.dispatch({ type: "guess", text: move });
    change(moves.length > 0 ? afterAnswer(moved, before, after, false) : { entry: moved.entry, place, notes: [] });
  }

  useKeys((key) => {
    if (state.revealing !== undefined) change({ revealing: undefined });
    if (state.overlay !== undefined) {
      // In speech, the details are only the board said again, and there is nothing to close.
      const effect =
        spoken && state.overlay.kind === "details"
          ? "pass"
          : effectOnOverlay(key, state.overlay.kind === "page" ? snapshot.page?.kind : undefined);
      if (effect !== undefined) change({ overlay: undefined });
      if (effect !== "pass") return;
    }
    const grid = snapshot.phase === "playing" ? squareBoardOf(snapshot.round) : undefined;
    const seen = grid ? { ...state, place: placeShown(grid, state.place) } : state;
    const meant = intentOf(key, seen, snapshot, text);
    // The series refuses a move on a board that another window has changed, and a grid's cursor would go on without it.
    const catchesUp = grid !== undefined && meant !== undefined && isMove(meant);
    if (catchesUp) series.refresh();
    const current = catchesUp ? series.getSnapshot() : snapshot;
    if (current.phase !== snapshot.phase) return change(afterAnswer(state, snapshot, current, false));
    const intent = catchesUp ? intentOf(key, seen, current, text) : meant;
    if (intent === undefined) return;
    const answered = (after: Snapshot) => change(afterAnswer(state, current, after, key.name === "enter"));
    if ("line" in intent) answered(series.send(intent.line));
    else if ("command" in intent) answered(series.dispatch(intent.command));
    else if ("moves" in intent) playInGrid(intent, current);
    else change(intent);
  });
  // The end of a daily puzzle tells the time to the next.
  const isResult = snapshot.phase === "result";
  useEffect(() => (isResult ? everyMinute(() => series.refresh()) : undefined), [isResult, series]);
  useTimeout(state.shield, SHIELD_MS, () => change({ shield: undefined }));
  useTimeout(state.revealing, REVEAL_MS, () => change({ revealing: undefined }));

  return { snapshot, state };
}
