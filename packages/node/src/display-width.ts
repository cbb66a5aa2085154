import { languageFor } from "@wordgames/core/words";
import { eastAsianWidth } from "get-east-asian-width";

/** How many terminal columns a line of plain text takes. */
export function displayWidth(text: string): number {
  if (/^[ -~]*$/.test(text)) return text.length;
  return languageFor()
    .split(text)
    .reduce((width, grapheme) => width + eastAsianWidth(grapheme.codePointAt(0) ?? 0), 0);
}
