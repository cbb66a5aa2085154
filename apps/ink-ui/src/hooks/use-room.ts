import type { WindowSize } from "ink";
import { type Context, createContext, use } from "react";

export type SizeClass = "small" | "medium" | "large";

/** The space between a screen's header and a footer of one line. */
export interface Room {
  readonly size: SizeClass;
  readonly width: number;
  readonly height: number;
}

export const SMALLEST_WINDOW: WindowSize = { columns: 40, rows: 12 };

function sizeOf({ columns, rows }: WindowSize): SizeClass {
  if (columns >= 120 && rows >= 40) return "large";
  return columns >= 72 && rows >= 20 ? "medium" : "small";
}

/** One subscriber shares the size: Node warns of a leak at the eleventh `useWindowSize`. */
export const WindowContext: Context<WindowSize> = createContext(SMALLEST_WINDOW);

export function useRoom(): Room {
  const window = use(WindowContext);
  const size = sizeOf(window);
  // A column is kept clear on each side, and all but a small screen have a rule under the title.
  return { size, width: window.columns - 2, height: window.rows - (size === "small" ? 2 : 3) };
}
