import { texts as englishTexts, type TeacherTexts } from "@wordgames/languages/en/texts/teacher";
import { type Context, createContext, use } from "react";

export const TeacherTextsContext: Context<TeacherTexts> = createContext(englishTexts);

export function useTexts(): TeacherTexts {
  return use(TeacherTextsContext);
}
