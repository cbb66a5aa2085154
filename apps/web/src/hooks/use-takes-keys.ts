// While a game is on the screen, one element is where its keys belong: the field to guess in, or the result.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

let taker: RefObject<HTMLElement | null> | undefined;

export function returnKeysToGame(): void {
  // After a dialog, Chromium may give a field the focus without the caret, and then nothing can be typed in it.
  taker?.current?.blur();
  taker?.current?.focus({ preventScroll: true });
}

/** Whether a key is one of typing, wherever the focus is. Space and Enter belong to a button that has the focus. */
function isTyping({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const element = target as Element;
  if (element.closest("dialog, input, textarea")) return false;
  // Of the shortcuts, only Paste types. Windows reports AltGr as Ctrl and Alt together.
  if (metaKey || (ctrlKey && !altKey)) return key === "v";
  return key === "Enter" ? !element.closest("a, button") : /^(\S|Backspace|Dead|Process)$/u.test(key);
}

/** Gives an element the focus at once, whenever a dialog closes, and when the player types anywhere else. */
export function useTakesKeys(element: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const takeKey = (event: KeyboardEvent): unknown => isTyping(event) && returnKeysToGame();
    taker = element;
    returnKeysToGame();
    addEventListener("keydown", takeKey);
    return () => {
      if (taker === element) taker = undefined;
      removeEventListener("keydown", takeKey);
    };
  }, [element]);
}
