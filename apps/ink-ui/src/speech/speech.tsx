import { displayWidth } from "@wordgames/node";
import { useStdout } from "ink";
import { useEffect, useRef } from "react";

export interface SpeechProps {
  /** The screen in sentences. Each is said when it is new. */
  readonly lines: readonly string[];
  /** What is being typed, which is echoed. */
  readonly typed?: string;
  /** Lines to say even though they have been said, each time that `occasion` changes. */
  readonly again?: { readonly occasion: unknown; readonly lines: readonly string[] };
}

function echo(before: string, now: string): string {
  if (now.startsWith(before)) return now.slice(before.length);
  const kept = before.startsWith(now) ? now : "";
  return "\b \b".repeat(displayWidth(before) - displayWidth(kept)) + now.slice(kept.length);
}

/**
 * Adds lines and never redraws. Ink's own screen-reader mode erases its frame and writes it again at each change,
 * so that the whole board would be read out for every letter typed, and a dumb terminal cannot erase at all.
 */
export function Speech({ lines, typed = "", again }: SpeechProps): null {
  const { write } = useStdout();
  const last = useRef({ lines: [] as readonly string[], typed: "", occasion: undefined as unknown });
  useEffect(() => {
    const before = last.current;
    const repeated = again?.occasion === before.occasion ? [] : (again?.lines ?? []);
    const isOnlyTyping =
      before.lines.length > 0 && again?.occasion === before.occasion && typed !== before.typed && typed !== "";
    const fresh = isOnlyTyping
      ? []
      : lines.filter((line) => line !== "" && (!before.lines.includes(line) || repeated.includes(line)));
    if (fresh.length > 0) write(`${before.typed === "" ? "" : "\n"}${fresh.join("\n")}\n${typed}`);
    else write(echo(before.typed, typed));
    last.current = { lines: isOnlyTyping ? before.lines : lines, typed, occasion: again?.occasion };
  });
  useEffect(() => () => write(last.current.typed === "" ? "" : "\n"), [write]);
  return null;
}
