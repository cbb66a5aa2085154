import { loadCatalogue } from "../catalogue.ts";
import { type TextUiTexts, texts } from "../en/texts/text-ui.ts";

export type { TextUiTexts };
/** @deprecated Only the apps need these sentences, which change with them. */
export const englishTexts: TextUiTexts = texts;
/** @deprecated Only the apps need these sentences, which change with them. */
export const loadTexts = async (tag: string | undefined): Promise<TextUiTexts> =>
  (await loadCatalogue(tag, ["text-ui"]))["text-ui"];
