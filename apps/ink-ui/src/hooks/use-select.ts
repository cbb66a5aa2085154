import { useState } from "react";
import { moved, scrolled } from "../input/cursor.ts";
import { type Reply, useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";

const PAGE = 10;

/** The place of the cursor in a list, which arrows move. Enter chooses that item, and a digit the one that it counts. */
export function useSelect<Item>(items: readonly Item[], first: number, choose: (item: Item) => Reply): number {
  const [selected, select] = useState(first);
  useKeys((key) => {
    const counted = [..."123456789"].indexOf(letterOf(key));
    const item = items[key.name === "enter" ? selected : counted];
    if (key.name === "up" || key.name === "down") select(moved(selected, items.length, key, "up", "down"));
    else select(item ? items.indexOf(item) : (scrolled(selected, items.length - 1, PAGE, key) ?? selected));
    return item ? choose(item) : undefined;
  });
  return selected;
}
