import { englishMessages } from "@wordgames/core/messages";
import { texts as application } from "@wordgames/languages/en/texts/application";
import { texts } from "@wordgames/languages/en/texts/web";
import type { Sentences } from "./hooks/use-sentences.ts";

/** It comes with the app, so that the first page waits for no more than one download. */
export const ENGLISH: Sentences = { lang: "en", texts, application, messages: englishMessages };
