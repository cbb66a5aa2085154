import type { Square } from "@wordgames/core";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../../components/icon.tsx";
import { variables } from "../../components/tiles.tsx";
import { usePlaySentences } from "../../hooks/use-sentences.ts";
import { useHost } from "../host.ts";
import { useRoom } from "../use-room.ts";
import { panTo } from "./panning.ts";
import type { Script } from "./script.ts";
import { type Extent, squareSize } from "./square-size.ts";
import "./squares.css";

interface GridStageProps {
  readonly extent: Extent;
  readonly script: Script;
  /** The line above the grid. */
  readonly status: ComponentChildren;
  /** Whether a grid that is too big for the screen begins with large squares, or with all of them in view. */
  readonly startsLarge: boolean;
  /** The grid pans to its element of the class `cursor` whenever this changes. Without it, the grid stays put. */
  readonly follows?: Square;
  readonly children: ComponentChildren;
}

/** Gives a grid's squares their size. If that is too small to tap, they can be enlarged, and the grid then pans. */
export function GridStage({
  extent,
  script,
  status,
  startsLarge,
  follows,
  children,
}: GridStageProps): ComponentChildren {
  const { grids } = usePlaySentences().texts;
  const { keys } = useHost();
  const [stage, room] = useRoom();
  const scroller = useRef<HTMLDivElement>(null);
  const [wantsLarge, setWantsLarge] = useState(startsLarge);
  const { pixels, isCramped, pans } = squareSize(room, extent, wantsLarge);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the cursor has a new place on the screen when these change
  useEffect(() => {
    const cursor = pans && follows && scroller.current?.querySelector(".cursor");
    if (cursor && scroller.current) panTo(scroller.current, cursor, [...scroller.current.querySelectorAll(".in-word")]);
  }, [follows, pans, room]);
  function zoom(): void {
    setWantsLarge(!wantsLarge);
    keys.returnToGame();
  }
  return (
    <>
      <div className="grid-status">
        {status}
        {isCramped && (
          <IconButton icon={pans ? "smaller" : "larger"} label={pans ? grids.whole : grids.larger} onClick={zoom} />
        )}
      </div>
      <div ref={stage} className="grid-stage" style={variables({ fit: `${pixels}px`, ...extent })}>
        <div ref={scroller} className={pans ? "grid-window pans" : "grid-window"} dir={script.dir}>
          {children}
        </div>
      </div>
    </>
  );
}
