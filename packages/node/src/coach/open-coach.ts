import { type Coach, openCoach } from "@wordgames/application/coach";
import { appFor } from "../app.ts";
import type { CoachRequest } from "../play/request.ts";
import { readList } from "../word-files/read-list.ts";

export interface CoachWithNotes extends Coach {
  /** What to say of the word file. */
  readonly notes: readonly string[];
}

/** Throws a PlayerError if the words cannot be read. */
export async function coachFor(request: CoachRequest & { readonly game: string }): Promise<CoachWithNotes> {
  const { list, notes } = await readList(request);
  return { ...(await openCoach(appFor(request), { ...request, list })), notes };
}
