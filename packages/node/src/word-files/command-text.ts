// Commands that are shown for a person to type.
import { printable } from "@wordgames/core/words";
import type { WordFileOptions } from "../play/request.ts";

/** In double quotes where it needs any, since every system's shell takes those. */
function asArgument(text: string): string {
  const shown = printable(text);
  return /^[\p{L}\p{N}_./:\\-]+$/u.test(shown) ? shown : `"${shown.replace(/["$`]/g, "\\$&")}"`;
}

/** A command under `words`, with the flags that read the file as these options do. */
export function wordsCommand(name: "check" | "save", options: WordFileOptions & { readonly words: string }): string {
  const { words, lang, wordColumn, clueColumn, group, phrases } = options;
  const values = Object.entries({ lang, "word-column": wordColumn, "clue-column": clueColumn, group });
  const flags = values.flatMap(([flag, value]) => (value === undefined ? [] : `--${flag} ${asArgument(value)}`));
  return ["wordgames words", name, asArgument(words), ...flags, ...(phrases ? ["--phrases"] : [])].join(" ");
}
