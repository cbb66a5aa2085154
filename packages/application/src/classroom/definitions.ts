// The bundled definitions as clues for a teacher's list. A link or a page carries only the list's own clues.
import type { WordEntry } from "@wordgames/core";
import { languageFor } from "@wordgames/core/words";
import type { App } from "../app.ts";

/** The definition of each of these words that has one, by the word as it is written. */
export async function definitionsOf(
  { loadPack }: Pick<App, "loadPack">,
  entries: readonly WordEntry[],
  lang = "en",
): Promise<Map<string, string>> {
  const pack = entries.length > 0 ? await loadPack(lang, { definitions: "later" }) : undefined;
  const { lower } = languageFor(lang);
  const lengths = new Set(entries.map(({ word }) => lower(word).length));
  await Promise.all([...lengths].map((length) => pack?.loadLater?.(length)));
  return new Map(
    entries.flatMap(({ word }) => {
      const definition = pack?.define(lower(word));
      return definition ? [[word, definition] as const] : [];
    }),
  );
}
