import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Room } from "./fit-phrase.ts";

/**
 * The size of a board's stage, in pixels. Container units would say the same, but flex layout tries the stage at two
 * heights, so every key would restyle all the tiles and set their letters at two sizes.
 */
export function useRoom(): [stage: RefObject<HTMLDivElement | null>, room: Room] {
  const stage = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState<Room>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const element = stage.current as HTMLDivElement;
    const measure = (): void => setRoom({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(element, { box: "border-box" });
    measure();
    return () => observer.disconnect();
  }, []);
  return [stage, room];
}
