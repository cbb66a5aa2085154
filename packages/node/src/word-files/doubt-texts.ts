import { type DoubtTexts, texts as english } from "@wordgames/languages/en/texts/doubts";
import { type LanguageChoice, loadPart } from "../languages.ts";

/** These sentences are loaded only where a word file is doubted or saved. */
export const doubtTexts = (choice: LanguageChoice): Promise<DoubtTexts> => loadPart("doubts", english, choice);
