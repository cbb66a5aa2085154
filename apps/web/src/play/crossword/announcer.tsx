import type { Cursor, Entry } from "@wordgames/application/grids/crossword-cursor";
import type { CrosswordBoard } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { spokenCursor, spokenLetters } from "./spoken.ts";

interface AnnouncerProps {
  readonly board: CrosswordBoard;
  readonly entry: Entry;
  readonly cursor: Cursor;
  readonly lang: string;
}

/** A screen reader says only the paragraph that is new: the clue on coming to an entry, and the square after each key. */
export function Announcer({ board, entry, cursor, lang }: AnnouncerProps): ComponentChildren {
  const sentences = usePlaySentences();
  // biome-ignore lint/correctness/useExhaustiveDependencies: or else each letter would have the whole clue read again
  const letters = useMemo(() => spokenLetters(board, entry, sentences.messages), [entry.id]);
  return (
    <div className="unseen" aria-live="polite" translate={false}>
      <p key={entry.id}>
        {entry.label}: <span lang={lang}>{entry.clue}</span> ({entry.lengths}). {letters}
      </p>
      <p key={`${entry.id} square`}>{spokenCursor(board, entry, cursor, sentences)}</p>
    </div>
  );
}
