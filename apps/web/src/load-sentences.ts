import { loadCatalogue } from "@wordgames/languages/catalogue";
import type { Sentences } from "./hooks/use-sentences.ts";
import { sentencesIn } from "./sentences.ts";

export async function loadSentences(lang: string): Promise<Sentences> {
  return sentencesIn(lang, await loadCatalogue(lang, ["library", "application", "web"]));
}
