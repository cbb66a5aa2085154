import { englishMessages, type Messages } from "@wordgames/core/messages";
import { type Context, createContext, use } from "react";
import { englishTexts, type Texts } from "../texts.ts";

/** Every sentence, in the language that the player reads. */
export interface Sentences {
  readonly lang: string;
  readonly texts: Texts;
  readonly messages: Messages;
}

export const ENGLISH: Sentences = { lang: "en", texts: englishTexts, messages: englishMessages };

export const SentencesContext: Context<Sentences> = createContext(ENGLISH);

export function useSentences(): Sentences {
  return use(SentencesContext);
}
