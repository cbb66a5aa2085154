import { clueRowOf, MARK_SIGNS, marksOf } from "@wordgames/application";
import type { Coach } from "@wordgames/application/coach";
import { readRows } from "@wordgames/application/typed-puzzle";
import type { Mark } from "@wordgames/core";
import type { ClueRow, PuzzleAdvice } from "@wordgames/core/coach";
import { useEffect, useMemo, useState } from "react";
import { moved } from "../input/cursor.ts";
import { edited, entryOf, NO_ENTRY, wordOf } from "../input/entry.ts";
import { useKeys } from "../input/key-queue.tsx";
import { type Key, letterOf } from "../input/keys.ts";
import { graphemes } from "../letters.ts";
import { type CoachKeys, changesLanguage, startsNewPuzzle, useCoachKeys } from "./use-coach-keys.ts";
import { useCoachMemory } from "./use-coach-memory.tsx";
import { useNavigation } from "./use-navigation.ts";

/** A guess whose marks are being copied from the other puzzle. */
export interface Marking {
  readonly letters: readonly string[];
  readonly marks: readonly Mark[];
  readonly at: number;
}

export interface GridCoach extends Omit<CoachKeys, "changeLanguage"> {
  readonly typed: string;
  readonly marking?: Marking;
  /** The marks that this game has, each with its key. The first is what a tile begins with. */
  readonly markKeys: readonly (readonly [key: string, mark: Mark])[];
  readonly rows: readonly ClueRow[];
  readonly advice?: PuzzleAdvice;
  /** Why the last row could not be read. */
  readonly refusal?: string;
}

/** Marks are typed by their keys, or as Learndle draws them: the letter itself if it is right, and `_` if not. */
function markTyped({ letters, at }: Marking, sign: string, markKeys: GridCoach["markKeys"]): Mark | undefined {
  const keyed = markKeys.find(([key]) => key === sign.replace("_", "-"))?.[1];
  return keyed ?? (sign === letters[at] && markKeys.some(([, mark]) => mark === "miss") ? "right" : undefined);
}

function marked(marking: Marking, key: Key, markKeys: GridCoach["markKeys"]): Marking {
  const { marks, at } = marking;
  const present = markKeys.findIndex(([, mark]) => mark === marks[at]);
  const typed = markTyped(marking, letterOf(key), markKeys);
  const mark = typed ?? markKeys[moved(present, markKeys.length, key, "down", "up")]?.[1] ?? "untried";
  const next = typed ? Math.min(at + 1, marks.length - 1) : moved(at, marks.length, key, "left", "right");
  return { ...marking, marks: marks.with(at, mark), at: next };
}

/** Advice takes a while, so that on each set of rows is worked out once, and not again at every key. */
function cachedAdviceOf(coach: Coach): (rows: readonly ClueRow[]) => PuzzleAdvice {
  const known = new WeakMap<readonly ClueRow[], PuzzleAdvice>();
  return (rows) => {
    const advice = known.get(rows) ?? coach.advise({ rows });
    known.set(rows, advice);
    return advice;
  };
}

/** Takes the rows of a grid that is played elsewhere: a word, and then its marks. */
export function useGridCoach(coach: Coach, given: readonly ClueRow[] = []): GridCoach {
  const { navigate } = useNavigation();
  const markKeys = marksOf(coach.game)
    .toReversed()
    .map((mark) => [MARK_SIGNS[mark]?.toLowerCase() ?? "", mark] as const);
  const memory = useCoachMemory();
  const [rows, setRows] = useState(given);
  const [wantsOpener, setWantsOpener] = useState(false);
  const [entry, setEntry] = useState(NO_ENTRY);
  const [marking, setMarking] = useState<Marking>();
  const [refusal, setRefusal] = useState<string>();
  const typed = wordOf(entry);

  const { changeLanguage, ...shared } = useCoachKeys(coach, rows.length > 0);
  const advise = useMemo(() => cachedAdviceOf(coach), [coach]);
  const advice = rows.length > 0 || wantsOpener ? advise(rows) : undefined;
  useEffect(() => memory.keep(coach.game, { rows }, advice), [memory, coach, rows, advice]);

  function add(added: readonly ClueRow[]): void {
    const next = [...rows, ...added];
    const { problem } = advise(next);
    setMarking(undefined);
    setEntry(problem?.code === "unreadable" ? { ...entry, isRefused: true } : NO_ENTRY);
    if (problem?.code === "unreadable") setRefusal(problem.message);
    else setRows(next);
  }

  function goBackTo(earlier: readonly ClueRow[], guess = ""): void {
    setRows(earlier);
    setWantsOpener(false);
    setEntry(entryOf(guess));
  }

  function enter(): void {
    const [written, letters] = [readRows([typed]), graphemes(typed.trim().toLowerCase())];
    if (marking) {
      const tiles = marking.marks.map((mark, at) => ({ letter: letters[at] ?? "", mark }));
      add([clueRowOf(coach.game, tiles)]);
    } else if (written === undefined)
      setMarking({ letters, marks: letters.map(() => markKeys[0]?.[1] ?? "untried"), at: 0 });
    else if (written.length > 0) add(written);
    else if (rows.length === 0 && coach.opening) setWantsOpener(true);
  }

  function mark(row: Marking, key: Key): void {
    if (key.name === "paste") add([{ guess: row.letters.join(""), clue: key.text.replace(/\s/g, "") }]);
    else setMarking(key.name === "escape" || key.name === "backspace" ? undefined : marked(row, key, markKeys));
  }

  useKeys((key) => {
    setRefusal(undefined);
    if (!marking && changesLanguage(key)) return changeLanguage(key);
    const last = rows.at(-1);
    if (key.name === "enter") enter();
    else if (marking) mark(marking, key);
    else if (startsNewPuzzle(key)) goBackTo([]);
    else if (key.name === "escape" && typed === "") navigate({ type: "back" });
    else if (key.name === "backspace" && typed === "" && last) goBackTo(rows.slice(0, -1), last.guess);
    else setEntry(edited(entry, key));
    return undefined;
  });
  return { ...shared, rows, advice, typed, marking, markKeys, refusal };
}
