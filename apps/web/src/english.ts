import { texts as application } from "@wordgames/languages/en/texts/application";
import { texts as web } from "@wordgames/languages/en/texts/web";
import type { Sentences } from "./hooks/use-sentences.ts";
import { sentencesIn } from "./sentences.ts";

/** It comes with the app, so that the first page waits for no more than one download. */
export const ENGLISH: Sentences = sentencesIn("en", { library: undefined, application, web });
