import { clueRowOf, MARK_SIGNS, marksOf } from "@wordgames/application";
import type { Coach } from "@wordgames/application/coach";
import type { Mark } from "@wordgames/core";
import type { ClueRow, PuzzleAdvice } from "@wordgames/core/coach";
import { readRows } from "@wordgames/node";
import { useState } from "react";
import { moved } from "../input/cursor.ts";
import { edited, entryOf, NO_ENTRY, wordOf } from "../input/entry.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import { graphemes } from "../letters.ts";
import { useNavigation } from "./use-navigation.ts";

/** A guess whose marks are being copied from the other puzzle. */
export interface Marking {
  readonly letters: readonly string[];
  readonly marks: readonly Mark[];
  readonly at: number;
}

export interface GridCoach {
  readonly typed: string;
  readonly marking?: Marking;
  /** The marks that this game has, each with its key. The first is what a tile begins with. */
  readonly markKeys: readonly (readonly [key: string, mark: Mark])[];
  readonly rows: readonly ClueRow[];
  readonly advice?: PuzzleAdvice;
  /** Why the last row could not be read. */
  readonly refusal?: string;
}

function marked(marking: Marking, key: Key, markKeys: GridCoach["markKeys"]): Marking {
  const { marks, at } = marking;
  const present = markKeys.findIndex(([, mark]) => mark === marks[at]);
  const typed = markKeys.find(([sign]) => sign === letterOf(key).replace(" ", "-"));
  const [, mark = "untried"] = typed ?? markKeys[moved(present, markKeys.length, key, "down", "up")] ?? [];
  const next = typed ? Math.min(at + 1, marks.length - 1) : moved(at, marks.length, key, "left", "right");
  return { ...marking, marks: marks.with(at, mark), at: next };
}

/** Takes the rows of a grid that is played elsewhere: a word, and then its marks. */
export function useGridCoach(coach: Coach, given: readonly ClueRow[] = []): GridCoach {
  const { navigate } = useNavigation();
  const markKeys = marksOf(coach.game)
    .toReversed()
    .map((mark) => [MARK_SIGNS[mark]?.toLowerCase() ?? "", mark] as const);
  const consult = (rows: readonly ClueRow[]) => ({
    rows,
    advice: rows.length > 0 ? coach.advise({ rows }) : undefined,
  });
  const [puzzle, setPuzzle] = useState(() => consult(given));
  const [entry, setEntry] = useState(NO_ENTRY);
  const [marking, setMarking] = useState<Marking>();
  const [refusal, setRefusal] = useState<string>();
  const typed = wordOf(entry);

  function add(rows: readonly ClueRow[]): void {
    const next = consult([...puzzle.rows, ...rows]);
    const problem = next.advice?.problem;
    setMarking(undefined);
    setEntry(problem?.code === "unreadable" ? { ...entry, isRefused: true } : NO_ENTRY);
    if (problem?.code === "unreadable") setRefusal(problem.message);
    else setPuzzle(next);
  }

  function enter(): void {
    const [written, letters] = [readRows([typed]), graphemes(typed.trim().toLowerCase())];
    if (marking) {
      const tiles = marking.marks.map((mark, at) => ({ letter: letters[at] ?? "", mark }));
      add([clueRowOf(coach.game, tiles)]);
    } else if (written === undefined)
      setMarking({ letters, marks: letters.map(() => markKeys[0]?.[1] ?? "untried"), at: 0 });
    else if (written.length > 0) add(written);
    else if (puzzle.rows.length === 0 && coach.opening) setPuzzle({ rows: [], advice: coach.advise(coach.opening) });
  }

  useKeys((key) => {
    setRefusal(undefined);
    const last = puzzle.rows.at(-1);
    if (key.name === "enter") enter();
    else if (marking)
      setMarking(key.name === "escape" || key.name === "backspace" ? undefined : marked(marking, key, markKeys));
    else if (key.name === "escape" && typed === "") navigate({ type: "back" });
    else if (key.name === "backspace" && typed === "" && last) {
      setPuzzle(consult(puzzle.rows.slice(0, -1)));
      setEntry(entryOf(last.guess));
    } else setEntry(edited(entry, key));
  });
  return { ...puzzle, typed, marking, markKeys, refusal };
}
