import { withMessages } from "@wordgames/core/messages";
import { loadMessages } from "@wordgames/languages";
import { loadTexts } from "@wordgames/languages/texts/load-web";
import type { Sentences } from "./hooks/use-sentences.ts";

export async function loadSentences(lang: string): Promise<Sentences> {
  const [messages, texts] = await Promise.all([loadMessages(lang), loadTexts(lang)]);
  return { lang, texts, messages: withMessages(messages) };
}
