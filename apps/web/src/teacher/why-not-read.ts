import type { TeacherTexts } from "@wordgames/languages/en/texts/teacher";
import type { Sentences } from "../hooks/use-sentences.ts";
import { isLoadError } from "../network/fetching.ts";

/** What to tell a teacher when the readers of files throw. */
export function whyNotRead(error: unknown, name: string, { texts, teacher }: Sentences): string {
  const says = teacher as TeacherTexts;
  if (isLoadError(error)) return texts.problem.notLoaded;
  // The readers' patterns use lookbehind, which Safari before 16.4 refuses in this way as they load.
  return error instanceof SyntaxError ? says.readerTooNew : says.cannotOpen(name);
}
