import { withMessages } from "@wordgames/core/messages";
import { loadMessages } from "@wordgames/languages";
import { ENGLISH, type Sentences } from "./hooks/use-sentences.ts";

export async function loadSentences(lang: string): Promise<Sentences> {
  return { ...ENGLISH, lang, messages: withMessages(await loadMessages(lang)) };
}
