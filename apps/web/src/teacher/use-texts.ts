import { type Context, createContext, use } from "react";
import { englishTexts, type TeacherTexts } from "./texts.ts";

export const TeacherTextsContext: Context<TeacherTexts> = createContext(englishTexts);

export function useTexts(): TeacherTexts {
  return use(TeacherTextsContext);
}
