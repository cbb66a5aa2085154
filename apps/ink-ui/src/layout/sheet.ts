import { type Drawing, flowed, type Size, span } from "../drawing/drawing.ts";
import type { Look } from "../look/look.ts";
import type { Arrangement } from "./arrangement.ts";

export const SMALLEST: Size = { width: 40, height: 12 };
const WIDEST = 100;

/** A key and what it does. */
export interface KeyHint {
  readonly key: string;
  readonly label: string;
}

export const MORE: KeyHint = { key: "Tab", label: "more" };

/** All that is under a screen's title. */
export interface Sheet {
  readonly body: Arrangement;
  readonly footer: Drawing;
}

/** Whether the window has lines to spare for the rule under the title. */
export function isRoomy({ height }: Size): boolean {
  return height >= 18;
}

export function innerWidth({ width }: Size): number {
  return Math.min(WIDEST, width >= 60 ? width - 2 : width);
}

export function drawKeys(keys: readonly KeyHint[], width: number, { palette }: Look): Drawing {
  const items = keys.map(({ key, label }) => [span(key, palette.accent), span(` ${label}`)]);
  const loose = flowed(items, width, 3);
  return loose.length > 1 ? flowed(items, width, 2) : loose;
}

/** What the title and the footer leave for the body. */
export function roomFor(window: Size, footer: Drawing): Size {
  return { width: innerWidth(window), height: window.height - (isRoomy(window) ? 2 : 1) - footer.length };
}

export function layOut(window: Size, keys: readonly KeyHint[], look: Look, draw: (room: Size) => Arrangement): Sheet {
  const footer = drawKeys(keys, innerWidth(window), look);
  return { footer, body: draw(roomFor(window, footer)) };
}
