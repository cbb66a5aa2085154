import { type NameMessages, nameMessages } from "../engine/names.ts";
import { printable } from "../words/printable.ts";
import { type SentenceOptions, sentences } from "../words/sentences.ts";

export const MAX_NAME_LENGTH = 64;

/** What is wrong with a player's name, if anything. Any game keeps records under any name that passes. */
export function playerProblem(
  name: string,
  { messages }: SentenceOptions<{ names: NameMessages }> = {},
): string | undefined {
  const fits = name.trim() !== "" && name.length <= MAX_NAME_LENGTH && printable(name) === name;
  return fits ? undefined : sentences({ names: nameMessages }, { messages }).names.notAName(MAX_NAME_LENGTH);
}

/**
 * One value for all spellings of a name that differ only in case, in how accents are composed, or in spaces around it.
 * Saved games are filed by it, so it never changes.
 */
export function playerKey(name: string): string {
  // The trip through capitals joins ß with ss and ς with σ. Turkish İ comes back as an i with a second dot.
  return name.trim().normalize().toLowerCase().toUpperCase().toLowerCase().replaceAll("i\u0307", "i").normalize();
}
