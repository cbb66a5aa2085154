import { withDates } from "@wordgames/application";
import { withMessages } from "@wordgames/core/messages";
import type { Catalogue } from "@wordgames/languages/catalogue";
import type { Sentences } from "./hooks/use-sentences.ts";

/** Dates are written as in the player's own region of the language, if the browser names one. */
export function sentencesIn<Texts>(
  lang: string,
  parts: Pick<Catalogue, "library" | "application"> & { readonly web: Texts },
): Omit<Sentences, "texts"> & { readonly texts: Texts } {
  const { library, application, web } = parts;
  const locale = navigator.languages.find((tag) => tag.startsWith(`${lang}-`)) ?? application.locale;
  return { lang, locale, texts: web, application, messages: withDates(withMessages(library), locale) };
}
