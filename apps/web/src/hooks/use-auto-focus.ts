import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";

/** A browser heeds the `autofocus` attribute only once in the life of a page, and ours has many screens. */
export function useAutoFocus(element: RefObject<HTMLElement | null>, isWanted = true): void {
  useLayoutEffect(() => {
    if (isWanted) element.current?.focus();
  }, [element, isWanted]);
}
