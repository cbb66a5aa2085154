import { CoachMemory } from "@wordgames/application/coach-memory";
import { createContext, type ReactElement, type ReactNode, use, useState } from "react";

const CoachMemoryContext = createContext<CoachMemory | undefined>(undefined);

/** It stands above the screens, so that the coach's puzzles outlast the coach's screen. */
export function CoachMemoryProvider({ children }: { readonly children: ReactNode }): ReactElement {
  const [memory] = useState(() => new CoachMemory());
  return <CoachMemoryContext value={memory}>{children}</CoachMemoryContext>;
}

export function useCoachMemory(): CoachMemory {
  const memory = use(CoachMemoryContext);
  if (memory === undefined) throw new Error("The coach must be drawn inside a CoachMemoryProvider.");
  return memory;
}
