import { chooseLanguage } from "@wordgames/languages";
import { loadCatalogue } from "@wordgames/languages/catalogue";
import { type DoubtTexts, texts as english } from "@wordgames/languages/en/texts/doubts";
import type { LanguageChoice } from "../languages.ts";

/** These sentences are loaded only where a word file is doubted or saved. */
export async function doubtTexts({ uiLang }: LanguageChoice): Promise<DoubtTexts> {
  const { lang } = chooseLanguage([uiLang]);
  return lang === "en" ? english : (await loadCatalogue(lang, ["doubts"])).doubts;
}
