import { type Coach, openCoach } from "@wordgames/application/coach";
import { appFor } from "../app.ts";
import type { CoachRequest } from "../play/request.ts";
import { readList } from "../word-files/read-list.ts";

export interface CoachWithNotes extends Coach {
  /** What to say of the word file. */
  readonly notes: readonly string[];
}

/** `chosenLang` was chosen in the coach, and has no say over a word file. Throws a PlayerError if that cannot be read. */
export async function coachFor(
  request: CoachRequest & { readonly game: string },
  chosenLang?: string,
): Promise<CoachWithNotes> {
  const { list, notes } = await readList(request);
  return { ...(await openCoach(appFor(request), { ...request, list, lang: chosenLang ?? request.lang })), notes };
}
