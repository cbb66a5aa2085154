import { useWindowSize, type WindowSize } from "ink";
import { createContext, type ReactElement, type ReactNode, use, useMemo } from "react";

/** The space between a screen's header and a footer of one line. */
export interface Room {
  readonly size: "small" | "medium" | "large";
  readonly isSmall: boolean;
  readonly width: number;
  /** The width that is left beside a scroll bar. */
  readonly scrollWidth: number;
  readonly height: number;
  readonly window: WindowSize;
}

export const SMALLEST_WINDOW: WindowSize = { columns: 40, rows: 12 };

/** The columns that the scroll bar and its margin take. */
export const SCROLL_BAR_WIDTH = 2;

function roomIn(window: WindowSize): Room {
  const { columns, rows } = window;
  const isSmall = columns < 72 || rows < 20;
  const size = isSmall ? "small" : columns >= 120 && rows >= 40 ? "large" : "medium";
  // A column is kept clear on each side, and all but a small screen have a rule under the title.
  const [width, height] = [columns - 2, rows - (isSmall ? 2 : 3)];
  return { size, isSmall, width, scrollWidth: width - SCROLL_BAR_WIDTH, height, window };
}

const RoomContext = createContext(roomIn(SMALLEST_WINDOW));

/** Each `useWindowSize` adds a listener, and draws a second frame when it mounts. This one is shared, and does not. */
export function RoomProvider({ children }: { readonly children: ReactNode }): ReactElement {
  const { columns, rows } = useWindowSize();
  const room = useMemo(() => roomIn({ columns, rows }), [columns, rows]);
  return <RoomContext value={room}>{children}</RoomContext>;
}

export function useRoom(): Room {
  return use(RoomContext);
}
