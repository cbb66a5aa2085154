import type { CursorInput, Entry } from "@wordgames/application/grids/crossword-cursor";
import type { CrosswordBoard } from "@wordgames/core";
import type { Script } from "../squares/script.ts";
import { arrowStep, isShortcut } from "../squares/square-input.ts";

const INPUTS: Readonly<Record<string, CursorInput>> = {
  " ": { type: "space" },
  Backspace: { type: "backspace" },
  Delete: { type: "delete" },
};

/** What a key that is no letter does. Tab past the last clue, or back past the first, is left to the browser. */
export function inputOfKey(
  event: KeyboardEvent,
  { entries }: CrosswordBoard,
  entry: Entry,
  script: Script,
): CursorInput | undefined {
  if (isShortcut(event)) return undefined;
  if (event.key === "Tab") {
    const isAtEnd = entry.id === entries.at(event.shiftKey ? 0 : -1)?.id;
    return isAtEnd ? undefined : { type: event.shiftKey ? "previous" : "next" };
  }
  if (event.key === "Home") return { type: "entry", id: entry.id };
  const step = arrowStep(event, script);
  return step ? { type: "arrow", step } : INPUTS[event.key];
}
