import { useState } from "react";
import { moved, scrolled } from "../input/cursor.ts";
import { type KeyHandler, useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";

const PAGE = 10;

/** The place of the cursor in a list, which arrows move. Enter chooses that item, and a digit the one that it counts. */
export function useSelect(count: number, first: number, choose: (at: number) => ReturnType<KeyHandler>): number {
  const [selected, select] = useState(first);
  useKeys((key) => {
    if (key.name === "enter") return choose(selected);
    const counted = "123456789".slice(0, count).split("").indexOf(letterOf(key));
    if (counted >= 0) {
      select(counted);
      return choose(counted);
    }
    const isArrow = key.name === "up" || key.name === "down";
    select(
      isArrow ? moved(selected, count, key, "up", "down") : (scrolled(selected, count - 1, PAGE, key) ?? selected),
    );
    return undefined;
  });
  return selected;
}
