import type { Fact } from "@wordgames/core";
import type { FunctionComponent } from "preact";
import { memo } from "preact/compat";

interface FactsProps {
  readonly facts: readonly Fact[];
  /** Whether the board's empty rows show how many guesses are left. */
  readonly hasRows?: boolean;
}

/** The figures of a game, but for those that the board and the keyboard show. */
export const Facts: FunctionComponent<FactsProps> = memo(({ facts, hasRows }: FactsProps) => {
  const shown = facts.filter(({ id }) => id !== "tried" && id !== "found" && !(hasRows && id === "remaining"));
  return (
    shown.length > 0 && (
      <dl className="facts">
        {shown.map(({ id, label, value }) => (
          <div key={id}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    )
  );
});
