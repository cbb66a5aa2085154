import type { Room } from "../fit-phrase.ts";

/** In pixels. Below this a finger hits the next square too often. */
const SMALLEST_TO_TAP = 24;
const ENLARGED = 32;
/** For the outline round a grid. */
const MARGIN = 6;

export interface Extent {
  readonly rows: number;
  readonly columns: number;
}

export const extentOf = (grid: readonly (readonly unknown[])[]): Extent => ({
  rows: grid.length,
  columns: grid[0]?.length ?? 0,
});

export interface SquareSize {
  /** A whole number, so that all the lines of a grid are equally sharp. */
  readonly pixels: number;
  /** Whether the squares are too small to tap when the whole grid is in view. */
  readonly isCramped: boolean;
  /** Whether only a part of the grid is in view. */
  readonly pans: boolean;
}

export function squareSize({ width, height }: Room, { rows, columns }: Extent, wantsLarge: boolean): SquareSize {
  const fit = Math.max(1, Math.floor(Math.min((width - MARGIN) / columns, (height - MARGIN) / rows)));
  const isCramped = fit < SMALLEST_TO_TAP;
  const pans = isCramped && wantsLarge;
  return { pixels: pans ? ENLARGED : fit, isCramped, pans };
}
