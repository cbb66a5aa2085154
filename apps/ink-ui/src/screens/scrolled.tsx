import { type ReactElement, useLayoutEffect } from "react";
import type { Drawing } from "../drawing/drawing.ts";
import { layOutScrolled } from "../layout/page.ts";
import type { KeyHint } from "../layout/sheet.ts";
import type { Scroll } from "../state/scroll.ts";
import { Frame, useDisplay } from "./frame.tsx";

interface ScrolledProps {
  readonly title: string;
  readonly aside?: string;
  readonly draw: (width: number) => Drawing;
  readonly scroll: Scroll;
  readonly keys: readonly KeyHint[];
}

/** A screen whose content may be longer than the window. */
export function Scrolled({ title, aside, draw, scroll, keys }: ScrolledProps): ReactElement {
  const { window, look } = useDisplay();
  const sheet = layOutScrolled(draw, scroll.offset, keys, window, look);
  useLayoutEffect(() => scroll.measured(sheet.limit, sheet.height));
  return <Frame title={title} aside={aside} sheet={sheet} />;
}
