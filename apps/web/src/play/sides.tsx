// biome-ignore-all lint/suspicious/noArrayIndexKey: a row has no identity but its place
import type { Side } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { TileRow } from "../components/tiles.tsx";
import { useSentences } from "../hooks/use-sentences.ts";

/** The player's result beside a friend's. */
export function Sides({ sides }: { readonly sides: readonly Side[] }): ComponentChildren {
  const { marks } = useSentences().messages.board;
  return (
    <div className="sides">
      {sides.map(({ name, verdict, grid }) => (
        <div key={name}>
          <h3>{name}</h3>
          <p>{verdict}</p>
          {grid.map((row, turn) => (
            <TileRow
              key={turn}
              letters={row.map((mark) => ({ letter: "", mark: mark === "miss" ? "absent" : mark }))}
              label={row.map((mark) => marks[mark]).join(", ")}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
