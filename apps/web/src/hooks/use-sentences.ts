import { englishMessages, type Messages } from "@wordgames/core/messages";
import { englishTexts, type WebTexts } from "@wordgames/languages/texts/web";
import { type Context, createContext, use } from "react";

/** Every sentence, in the language that the player reads. */
export interface Sentences {
  readonly lang: string;
  readonly texts: WebTexts;
  readonly messages: Messages;
}

export const ENGLISH: Sentences = { lang: "en", texts: englishTexts, messages: englishMessages };

export const SentencesContext: Context<Sentences> = createContext(ENGLISH);

export function useSentences(): Sentences {
  return use(SentencesContext);
}
