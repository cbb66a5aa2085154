// biome-ignore-all lint/suspicious/noArrayIndexKey: a row has no identity but its place
import type { Side } from "@wordgames/application";
import type { ComponentChildren } from "preact";
import { TileRow } from "../components/tiles.tsx";
import { usePlaySentences } from "../hooks/use-sentences.ts";

interface SidesProps {
  readonly sides: readonly Side[];
  /** Whether each mark stands for a word, and not for a letter. */
  readonly isByWord?: boolean;
}

/** The player's result beside a friend's. */
export function Sides({ sides, isByWord }: SidesProps): ComponentChildren {
  const { texts, application, messages } = usePlaySentences();
  const ofWords = { right: application.grids.found, elsewhere: texts.grids.helped, absent: texts.grids.missed };
  const marks = { ...messages.board.marks, ...(isByWord && ofWords) };
  return (
    <div className={isByWord ? "sides by-word" : "sides"}>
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
