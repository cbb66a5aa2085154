import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";

/**
 * Keeps a field above a phone's keyboard. The browser sees to that when the field takes the focus, but not when a new
 * row pushes it down. Safari lays its keyboard over the page, so only the visual viewport shows where that begins.
 */
export function useInView(field: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    const { visualViewport } = globalThis;
    const reveal = (): void => {
      if (!visualViewport || !field.current?.matches(":focus")) return;
      const covered = field.current.getBoundingClientRect().bottom - visualViewport.offsetTop - visualViewport.height;
      if (covered > 0) scrollBy(0, covered);
    };
    reveal();
    visualViewport?.addEventListener("resize", reveal);
    return () => visualViewport?.removeEventListener("resize", reveal);
  });
}
