import { withMessages } from "@wordgames/core/messages";
import { loadCatalogue } from "@wordgames/languages/catalogue";
import type { Sentences } from "./hooks/use-sentences.ts";

export async function loadSentences(lang: string): Promise<Sentences> {
  const { library, application, web } = await loadCatalogue(lang, ["library", "application", "web"]);
  return { lang, texts: web, application, messages: withMessages(library) };
}
