import type { Fact } from "@wordgames/core";
import type { ComponentChildren } from "preact";

/** The figures of a game, but for those that the board and the keyboard show. */
export function Facts({ facts }: { readonly facts: readonly Fact[] }): ComponentChildren {
  const shown = facts.filter(({ id }) => id !== "tried" && id !== "found");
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
}
