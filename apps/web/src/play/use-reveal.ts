import type { Round } from "@wordgames/core";
import { useEffect, useState } from "preact/hooks";

/** Long enough for the last row to turn over: see styles/tiles.css. */
const REVEAL_MS = 1100;

/** Whether to show the result yet. After the guess that ends a game, it waits for the board to tell the news. */
export function useReveal(round: Round<string> | undefined): boolean {
  const ended = round?.outcome && round.number;
  const [revealed, setRevealed] = useState(ended);
  useEffect(() => {
    const timer = setTimeout(() => setRevealed(ended), ended ? REVEAL_MS : 0);
    return () => clearTimeout(timer);
  }, [ended]);
  const isAtOnce = document.documentElement.dataset.animation === "false" || round?.view.status === "quit";
  return ended !== undefined && (revealed === ended || isAtOnce);
}
