import type { SeriesSnapshot } from "@wordgames/core";
import type { ComponentChildren } from "preact";

interface StatusProps {
  readonly snapshot: SeriesSnapshot<string>;
  /** What to show when the last command led to no message. */
  readonly otherwise?: string;
  /** More for a screen reader, which cannot glance at the board. */
  readonly spoken?: string;
}

/** What the last command led to. */
export function Status({ snapshot, otherwise, spoken }: StatusProps): ComponentChildren {
  const shown = snapshot.messages.filter(({ kind }) => kind !== "clue");
  const clue = snapshot.round?.outcome ? undefined : snapshot.round?.clue;
  return (
    <div className="status" role="status">
      {clue && (
        <p className="clue" lang={snapshot.round?.view.lang ?? "en"} dir="auto">
          {clue}
        </p>
      )}
      {shown.map(({ text, tone, kind }) => (
        <p key={text} className={kind ?? tone}>
          {text}
        </p>
      ))}
      {shown.length === 0 && !clue && otherwise && <p>{otherwise}</p>}
      {spoken && <p className="unseen">{spoken}</p>}
    </div>
  );
}
