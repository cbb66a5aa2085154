import type { Snapshot } from "@wordgames/application";
import type { FunctionComponent } from "preact";
import { memo } from "preact/compat";

interface StatusProps {
  readonly snapshot: Snapshot;
  /** What to show when the last command led to no message. */
  readonly otherwise?: string;
  /** More for a screen reader, which cannot glance at the board. */
  readonly spoken?: string;
}

/** What the last command led to. It quotes letters and words of the game, which a browser must not translate. */
export const Status: FunctionComponent<StatusProps> = memo(({ snapshot, otherwise, spoken }: StatusProps) => {
  const shown = snapshot.messages.filter(({ kind }) => kind !== "clue");
  const clue = snapshot.round?.outcome ? undefined : snapshot.round?.clue;
  return (
    <div className="status" role="status" translate={false}>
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
});
