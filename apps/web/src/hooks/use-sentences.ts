import type { Messages } from "@wordgames/core/messages";
import type { Catalogue } from "@wordgames/languages/catalogue";
import type { PlayTexts } from "@wordgames/languages/en/texts/web";
import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";

/** Every sentence, in the language that the player reads. */
export interface Sentences {
  readonly lang: string;
  /** The language with a region, for dates. */
  readonly locale: string;
  readonly texts: Catalogue["web"];
  readonly application: Catalogue["application"];
  readonly messages: Messages;
  /** Only the screens for teachers and pupils load these. */
  readonly teacher?: Catalogue["teacher"];
  readonly pupil?: Catalogue["pupil"];
  readonly results?: Catalogue["results"];
  readonly worksheets?: Catalogue["worksheets"];
}

/** Those that the play screen uses. The element has no others. */
export interface PlaySentences extends Omit<Sentences, "texts"> {
  readonly texts: PlayTexts;
}

/** It has no English default, which a page of one file in another language would have to carry. */
export const SentencesContext: Context<PlaySentences | undefined> = createContext<PlaySentences | undefined>(undefined);

export function usePlaySentences(): PlaySentences {
  return useContext(SentencesContext) as PlaySentences;
}

export function useSentences(): Sentences {
  return useContext(SentencesContext) as Sentences;
}
