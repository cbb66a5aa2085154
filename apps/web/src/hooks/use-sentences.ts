import { englishMessages, type Messages } from "@wordgames/core/messages";
import { type ApplicationTexts, texts as application } from "@wordgames/languages/en/texts/application";
import { texts, type WebTexts } from "@wordgames/languages/en/texts/web";
import { type Context, createContext, use } from "react";

/** Every sentence, in the language that the player reads. */
export interface Sentences {
  readonly lang: string;
  readonly texts: WebTexts;
  readonly application: ApplicationTexts;
  readonly messages: Messages;
}

export const ENGLISH: Sentences = { lang: "en", texts, application, messages: englishMessages };

export const SentencesContext: Context<Sentences> = createContext(ENGLISH);

export function useSentences(): Sentences {
  return use(SentencesContext);
}
