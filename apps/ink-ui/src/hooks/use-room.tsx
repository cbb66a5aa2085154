import { useWindowSize, type WindowSize } from "ink";
import { createContext, type ReactElement, type ReactNode, use, useMemo } from "react";

export type SizeClass = "small" | "medium" | "large";

/** The space between a screen's header and a footer of one line. */
export interface Room {
  readonly size: SizeClass;
  readonly width: number;
  readonly height: number;
  readonly window: WindowSize;
}

export const SMALLEST_WINDOW: WindowSize = { columns: 40, rows: 12 };

function sizeOf({ columns, rows }: WindowSize): SizeClass {
  if (columns >= 120 && rows >= 40) return "large";
  return columns >= 72 && rows >= 20 ? "medium" : "small";
}

const WindowContext = createContext(SMALLEST_WINDOW);

/** Each `useWindowSize` adds a listener, and draws a second frame when it mounts. This one is shared, and does not. */
export function WindowProvider({ children }: { readonly children: ReactNode }): ReactElement {
  const { columns, rows } = useWindowSize();
  const window = useMemo(() => ({ columns, rows }), [columns, rows]);
  return <WindowContext value={window}>{children}</WindowContext>;
}

export function useRoom(): Room {
  const window = use(WindowContext);
  const size = sizeOf(window);
  // A column is kept clear on each side, and all but a small screen have a rule under the title.
  return { size, window, width: window.columns - 2, height: window.rows - (size === "small" ? 2 : 3) };
}
