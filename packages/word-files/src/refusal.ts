import { printable } from "@wordgames/core/internal";

/** Why a file cannot be read, as the rest of a sentence that begins with the file's name, and then the cure. */
export class Refusal extends Error {}

/** Text from the file, to stand in a message. */
export function quoted(text: string): string {
  return `"${printable(text, 40)}"`;
}

/** The first few of some names, as "a, b, c and 2 more". */
export function listed(names: readonly string[]): string {
  const shown = names.length > 5 ? [...names.slice(0, 4), `${names.length - 4} more`] : names;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} and ${shown.at(-1)}`;
}
