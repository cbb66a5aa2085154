import { loadCatalogue } from "../catalogue.ts";
import { texts, type WebTexts } from "../en/texts/web.ts";

export type { WebTexts };
/** @deprecated Only the apps need these sentences, which change with them. */
export const englishTexts: WebTexts = texts;
/** @deprecated Only the apps need these sentences, which change with them. */
export const loadTexts = async (tag: string | undefined): Promise<WebTexts> => (await loadCatalogue(tag, ["web"])).web;
