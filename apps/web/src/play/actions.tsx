import type { HostedSeries, Snapshot } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { usePlaySentences } from "../hooks/use-sentences.ts";
import { GiveUp, Solve } from "./dialogs.tsx";
import { keepFocus } from "./keyboard.tsx";

interface ActionsProps {
  readonly series: HostedSeries;
  readonly snapshot: Snapshot;
}

/** What a player can do in a game, besides guess. */
export function Actions({ series, snapshot: { actions, round } }: ActionsProps): ComponentChildren {
  const { texts } = usePlaySentences();
  const [asking, setAsking] = useState<"solve" | "give-up">();
  const Question = asking && { solve: Solve, "give-up": GiveUp }[asking];
  const offered = [
    ...(round?.canSolve ? [{ type: "solve", label: texts.play.solve } as const] : []),
    ...actions.filter(({ type }) => type !== "help" && !(type === "clue" && round?.clue)),
  ];
  return (
    <div className="actions">
      {offered.map(({ type, label }) => (
        <button
          key={type}
          type="button"
          className="chip"
          onMouseDown={keepFocus}
          onClick={() => (type === "solve" || type === "give-up" ? setAsking(type) : type && series.dispatch({ type }))}
        >
          {label}
        </button>
      ))}
      {Question && <Question series={series} onClose={() => setAsking(undefined)} />}
    </div>
  );
}
