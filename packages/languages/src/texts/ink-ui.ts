import { loadCatalogue } from "../catalogue.ts";
import { type InkTexts, texts } from "../en/texts/ink-ui.ts";

export type { InkTexts };
/** @deprecated Only the apps need these sentences, which change with them. */
export const englishTexts: InkTexts = texts;
/** @deprecated Only the apps need these sentences, which change with them. */
export const loadTexts = async (tag: string | undefined): Promise<InkTexts> =>
  (await loadCatalogue(tag, ["ink-ui"]))["ink-ui"];
