import type { Round } from "@wordgames/core";
import { useEffect, useState } from "preact/hooks";
import { useHost } from "./host.ts";

/** How long a row takes to turn over: see styles/tiles.css. */
export const TURN_MS = 500;
/** Long enough for the last row to turn over, and to cheer. */
const REVEAL_MS = 1100;

/** Whether to show the result yet. After the guess that ends a game, it waits for the board to tell the news. */
export function useReveal(round: Round<string> | undefined): boolean {
  const { isAnimated } = useHost();
  const ended = round?.outcome && round.number;
  const [revealed, setRevealed] = useState(ended);
  useEffect(() => {
    const timer = setTimeout(() => setRevealed(ended), ended ? REVEAL_MS : 0);
    return () => clearTimeout(timer);
  }, [ended]);
  const isAtOnce = !isAnimated || round?.view.status === "quit";
  return ended !== undefined && (revealed === ended || isAtOnce);
}
