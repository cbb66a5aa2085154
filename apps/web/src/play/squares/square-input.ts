// From an event to a square, or to a step between squares.
import type { Square } from "@wordgames/core";
import type { Step } from "@wordgames/core/puzzles";
import type { Script } from "./script.ts";

export function arrowStep({ key }: KeyboardEvent, { dir }: Script): Step | undefined {
  const right = dir === "rtl" ? -1 : 1;
  const steps: Record<string, Step> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -right],
    ArrowRight: [0, right],
  };
  return steps[key];
}

export const isShortcut = ({ altKey, ctrlKey, metaKey }: KeyboardEvent): boolean => altKey || ctrlKey || metaKey;

const placeOf = (element: Element): number => [...(element.parentElement?.children ?? [])].indexOf(element);

/** It goes by the element, since a screen reader's click has no point. */
export function squareClicked({ target }: Event): Square | undefined {
  const cell = (target as Element).closest("[role=gridcell]");
  return cell?.parentElement ? { row: placeOf(cell.parentElement), column: placeOf(cell) } : undefined;
}
