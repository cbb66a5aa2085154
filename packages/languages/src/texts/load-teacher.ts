// Apart from the English, or a page that is one file would carry every language.
import { folderOf } from "../languages.ts";
import { englishTexts, type TeacherTexts } from "./teacher.ts";

/** The sentences of the teacher's screens in a language, or in English if that is not bundled. */
export async function loadTexts(tag: string | undefined): Promise<TeacherTexts> {
  const folder = folderOf(tag);
  return folder === undefined ? englishTexts : (await import(`../${folder}/texts/teacher.ts`)).texts;
}
