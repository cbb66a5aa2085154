import { lineTowards } from "@wordgames/application/grids/search-selection";
import { isSameSquare } from "@wordgames/application/grids/squares";
import type { SearchBoard, Square } from "@wordgames/core";
import type { DOMAttributes, TargetedPointerEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Script } from "../squares/script.ts";
import { arrowStep, isShortcut, squareClicked } from "../squares/square-input.ts";
import { extentOf } from "../squares/square-size.ts";

/** In pixels. A finger that moves less than this has tapped, even across the edge of a square. */
const TAP_SLOP = 10;

type Pointer = TargetedPointerEvent<HTMLElement>;

interface Press {
  readonly event: PointerEvent;
  readonly square: Square;
  isDrag: boolean;
}

export interface Selection {
  readonly cursor: Square;
  /** From the first letter to the cursor. It is empty until a first letter is chosen. */
  readonly line: readonly Square[];
  /** Whether the cursor was last moved by a mouse or a finger, which need no mark to show where they are. */
  readonly isPointing: boolean;
  readonly jumpTo: (square: Square) => void;
  /** For the element that holds the squares and nothing else. */
  readonly handlers: DOMAttributes<HTMLDivElement>;
}

/** A finger moves an enlarged grid, and so cannot draw a line on it. */
const isPanned = (grid: Element): boolean => grid.closest(".pans") !== null;

const clamp = (place: number, count: number): number => Math.max(0, Math.min(Math.floor(place), count - 1));

/** Choosing a line of squares by a drag, two taps or the keys. `onChoose` gets its two ends. */
export function useSelection(
  board: SearchBoard,
  script: Script,
  onChoose: (from: Square, to: Square) => void,
): Selection {
  const [cursor, setCursor] = useState<Square>({ row: 0, column: 0 });
  const [first, setFirst] = useState<Square>();
  const [isPointing, setPointing] = useState(() => matchMedia("(pointer: coarse)").matches);
  const press = useRef<Press>(undefined);
  const { rows, columns } = extentOf(board.grid);
  const within = (row: number, column: number): Square => ({ row: clamp(row, rows), column: clamp(column, columns) });

  function squareUnder({ clientX, clientY, currentTarget }: Pointer): Square {
    const { left, right, top, width, height } = currentTarget.getBoundingClientRect();
    const along = script.dir === "rtl" ? right - clientX : clientX - left;
    return within(((clientY - top) / height) * rows, (along / width) * columns);
  }

  /** A line that ends where it began is called off. */
  function end(from: Square, towards: Square): void {
    const to = lineTowards(board, from, towards).at(-1) ?? from;
    setFirst(undefined);
    if (!isSameSquare(from, to)) onChoose(from, to);
  }

  function choose(square: Square): void {
    setCursor(square);
    if (first) end(first, square);
    else setFirst(square);
  }

  const handlers: Selection["handlers"] = {
    onPointerDown(event) {
      if (!event.isPrimary || event.button !== 0) return;
      if (event.pointerType === "touch" && isPanned(event.currentTarget)) return setPointing(true);
      press.current = { event, square: squareUnder(event), isDrag: false };
      setPointing(true);
    },
    onPointerMove(event) {
      const held = event.buttons === 1 && event.isPrimary ? press.current : undefined;
      if (!held && !(first && isPointing)) return;
      const square = squareUnder(event);
      if (held && !held.isDrag) {
        const distance = Math.hypot(event.clientX - held.event.clientX, event.clientY - held.event.clientY);
        if (distance < TAP_SLOP || isSameSquare(square, held.square)) return;
        held.isDrag = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        setFirst(held.square);
      }
      if (!isSameSquare(square, cursor)) setCursor(square);
    },
    onPointerUp(event) {
      const held = press.current;
      if (!held || !event.isPrimary) return;
      if (held.isDrag) end(held.square, squareUnder(event));
      // The click that may end a drag comes before this, and must not count as a tap.
      setTimeout(() => {
        if (press.current === held) press.current = undefined;
      });
    },
    onPointerCancel() {
      if (press.current?.isDrag) setFirst(undefined);
      press.current = undefined;
    },
    onTouchMove(event) {
      // Chromium takes a quick drag for a fling, though nothing scrolls, and spends the next tap on stopping it.
      if (press.current?.isDrag && event.touches.length === 1 && event.cancelable) event.preventDefault();
    },
    onClick(event) {
      const square = squareClicked(event);
      if (square && !press.current?.isDrag) choose(square);
    },
    onKeyDown(event) {
      const step = arrowStep(event, script);
      const column = ({ Home: 0, End: columns } as Record<string, number>)[event.key];
      if (isShortcut(event)) return;
      if (step) setCursor(within(cursor.row + step[0], cursor.column + step[1]));
      else if (column !== undefined) setCursor(within(cursor.row, column));
      else if (event.key === "Enter" || event.key === " ") choose(cursor);
      else if (event.key === "Escape") {
        setFirst(undefined);
        press.current = undefined;
      } else return;
      event.preventDefault();
      setPointing(false);
    },
    onKeyUp({ key }) {
      if (key === "Tab") setPointing(false);
    },
  };

  function jumpTo(square: Square): void {
    setFirst(undefined);
    setCursor(square);
    setPointing(false);
  }

  return { cursor, line: first ? lineTowards(board, first, cursor) : [], isPointing, jumpTo, handlers };
}
