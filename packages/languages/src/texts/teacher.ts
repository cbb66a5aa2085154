import { loadCatalogue } from "../catalogue.ts";
import { type TeacherTexts, texts } from "../en/texts/teacher.ts";

export type { TeacherTexts };
/** @deprecated Only the apps need these sentences, which change with them. */
export const englishTexts: TeacherTexts = texts;
/** @deprecated Only the apps need these sentences, which change with them. */
export const loadTexts = async (tag: string | undefined): Promise<TeacherTexts> =>
  (await loadCatalogue(tag, ["teacher"])).teacher;
