import type { WordEntry } from "@wordgames/core";
import type { App } from "../app.ts";
import { requirePack, wordsOfPack } from "../words.ts";
import type { SheetRequest } from "./request.ts";

/** A bundled theme as a list for sheets. Throws a UsageError if the language has none of that name. */
export async function themeList(
  app: App,
  theme: string,
  lang: string | undefined,
): Promise<Pick<SheetRequest, "entries" | "title" | "lang" | "ownLetters">> {
  const pack = await requirePack(app, lang, { themes: true });
  const { words, listName } = wordsOfPack(app, pack, { theme });
  return { entries: words as readonly WordEntry[], title: listName, lang: pack.lang, ownLetters: pack.ownLetters };
}
