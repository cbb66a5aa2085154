import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useHost } from "../play/host.ts";

/** Gives an element the focus at once, whenever a dialog closes, and when the player types anywhere else. */
export function useTakesKeys(element: RefObject<HTMLElement | null>): void {
  const { keys } = useHost();
  useLayoutEffect(() => keys.giveTo(element), [keys, element]);
}
