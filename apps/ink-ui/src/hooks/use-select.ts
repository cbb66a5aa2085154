import { useState } from "react";
import { moved, scrolled } from "../input/cursor.ts";
import { type Reply, useKeys } from "../input/key-queue.tsx";
import { letterOf } from "../input/keys.ts";

const PAGE = 10;

/** The key that chooses an item: its own, or else the digit of its place among the first nine. */
export function shortcutOf({ key }: { readonly key?: string }, at: number): string | undefined {
  return key ?? (at < 9 ? String(at + 1) : undefined);
}

/** The place of the cursor in a list, which arrows move. Enter chooses that item, and a shortcut the one that has it. */
export function useSelect<Item extends { readonly key?: string; readonly label: string }>(
  items: readonly Item[],
  first: number,
  choose: (item: Item) => Reply,
): number {
  const [cursor, select] = useState(first);
  // The list may have grown shorter under the cursor.
  const selected = Math.min(cursor, items.length - 1);
  useKeys((key) => {
    const item =
      key.name === "enter" ? items[selected] : items.find((each, at) => shortcutOf(each, at) === letterOf(key));
    if (key.name === "up" || key.name === "down") select(moved(selected, items.length, key, "up", "down"));
    else select(item ? items.indexOf(item) : (scrolled(selected, items.length - 1, PAGE, key) ?? selected));
    return item ? choose(item) : undefined;
  });
  return selected;
}
