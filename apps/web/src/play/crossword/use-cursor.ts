import type { HostedSeries } from "@wordgames/application";
import { type Cursor, type CursorInput, firstCursor, moveCursor } from "@wordgames/application/grids/crossword-cursor";
import type { CrosswordBoard } from "@wordgames/core";
import { languageFor } from "@wordgames/core/words";
import { useMemo, useState } from "preact/hooks";

/** They stay the same between renders, so what is given them need not be drawn again. */
export interface CursorActions {
  readonly play: (input: CursorInput) => void;
  /** Writes the letters of some text, one to a square. */
  readonly type: (text: string) => void;
}

function actionsFor(series: HostedSeries, start: Cursor, onMove: (cursor: Cursor) => void): CursorActions {
  let cursor = start;
  let lastTyped: { readonly letter: string; readonly at: Cursor } | undefined;

  function play(input: CursorInput): void {
    const { phase, round } = series.getSnapshot();
    if (phase !== "playing" || round?.drawing?.shape !== "crossword") return;
    const change = moveCursor(round.drawing, cursor, input);
    lastTyped = input.type === "letter" ? { letter: input.letter, at: cursor } : undefined;
    cursor = change.cursor;
    onMove(cursor);
    if (change.move) series.dispatch({ type: "guess", text: change.move });
  }

  function type(text: string): void {
    const view = series.getSnapshot().round?.view;
    const language = languageFor(view?.lang, view);
    for (const typed of language.split(language.lower(text)).filter((each) => /^[\p{L}\p{M}]/u.test(each))) {
      // A vowel sign or an accent that has a key of its own belongs in the square of the letter before it.
      const base = lastTyped && language.count(lastTyped.letter + typed) === 1 ? lastTyped : undefined;
      cursor = base?.at ?? cursor;
      play({ type: "letter", letter: `${base?.letter ?? ""}${typed}`.normalize() });
    }
  }

  return { play, type };
}

/** The cursor, which begins at the first entry that is not full. */
export function useCursor(series: HostedSeries, board: CrosswordBoard): CursorActions & { readonly cursor: Cursor } {
  const [start] = useState(() => firstCursor(board));
  const [cursor, setCursor] = useState(start);
  return { cursor, ...useMemo(() => actionsFor(series, start, setCursor), [series, start]) };
}
