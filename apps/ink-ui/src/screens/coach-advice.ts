import type { Message } from "@wordgames/core";
import type { PuzzleAdvice } from "@wordgames/core/coach";
import type { CoachWithNotes } from "@wordgames/node/coach";
import { warnings } from "../hooks/use-navigation.ts";

export function adviceOf(advice: PuzzleAdvice | undefined, { notes }: CoachWithNotes, isSmall: boolean): Message[] {
  if (advice === undefined) return warnings(notes);
  const tone = advice.problem ? "warning" : "good";
  const messages = advice.lines.map((text): Message => ({ tone: text === advice.lines.at(-1) ? tone : "info", text }));
  // The last sentence is the move to make, which a small window must not cut off.
  return isSmall ? messages.reverse() : messages;
}

export interface CoachProps<Given> {
  readonly title: string;
  readonly coach: CoachWithNotes;
  readonly given?: Given;
}
