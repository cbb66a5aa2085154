/** A stretch along one axis, in pixels. */
export type Span = readonly [start: number, end: number];

/** How far to scroll to bring a span into view. One that is too long for that shows its start. */
function shiftToShow([start, end]: Span, [first, last]: Span): number {
  return Math.min(Math.max(0, end - last), start - first);
}

/** How far to scroll so that the whole word shows if it can, and the cursor always, each with a margin. */
export function shiftFor(view: Span, word: Span, cursor: Span, margin: number): number {
  const room = Math.max(0, Math.min(margin, (view[1] - view[0] - (cursor[1] - cursor[0])) / 2));
  const inner: Span = [view[0] + room, view[1] - room];
  const fits = word[1] - word[0] <= inner[1] - inner[0];
  return shiftToShow(fits ? word : cursor, inner);
}

/** Scrolls one element, and never the page as `scrollIntoView` may. */
export function panTo(scroller: Element, cursor: Element, word: readonly Element[] = []): void {
  const [view, own] = [scroller.getBoundingClientRect(), cursor.getBoundingClientRect()];
  const boxes = [own, ...word.map((each) => each.getBoundingClientRect())];
  const shift = (start: "left" | "top", end: "right" | "bottom"): number =>
    shiftFor(
      [view[start], view[end]],
      [Math.min(...boxes.map((box) => box[start])), Math.max(...boxes.map((box) => box[end]))],
      [own[start], own[end]],
      own.height * 0.75,
    );
  const [left, top] = [shift("left", "right"), shift("top", "bottom")];
  if (left !== 0 || top !== 0) scroller.scrollBy({ left, top });
}
