import type { Wording } from "@wordgames/application/results/sheets";
import { texts as english } from "@wordgames/languages/en/texts/results";
import { type LanguageChoice, loadPart, messagesFor, textsFor } from "../languages.ts";

/** These sentences are loaded only by the commands that need them. */
export async function wordingFor(choice: LanguageChoice): Promise<Wording> {
  const results = await loadPart("results", english, choice);
  return { results, messages: messagesFor(choice), locale: textsFor(choice).locale };
}
