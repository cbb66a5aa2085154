import type { TeacherTexts } from "@wordgames/languages/en/texts/teacher";
import { useSentences } from "../hooks/use-sentences.ts";

/** For the screens inside `ClassScreens` and the page of one file, which both supply these sentences. */
export function useTexts(): TeacherTexts {
  return useSentences().teacher as TeacherTexts;
}
