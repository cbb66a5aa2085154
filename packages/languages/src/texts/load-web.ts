// Apart from the English, or a page that is one file would carry every language.
import { folderOf } from "../languages.ts";
import { englishTexts, type WebTexts } from "./web.ts";

/** The web app's sentences in a language, or in English if that is not bundled. */
export async function loadTexts(tag: string | undefined): Promise<WebTexts> {
  const folder = folderOf(tag);
  return folder === undefined ? englishTexts : (await import(`../${folder}/texts/web.ts`)).texts;
}
