import type { LanguagePack } from "./language-pack.ts";
import { folderOf } from "./languages.ts";

/** A language's words, without its dictionaries. Undefined for English, whose pack is core's, and for an unknown tag. */
export async function loadPack(tag: string | undefined): Promise<LanguagePack | undefined> {
  const folder = folderOf(tag);
  // A bundler makes this an import for every folder, which is why a language needs no line here.
  return folder === "en" ? undefined : (await import(`./${folder}/pack.ts`)).pack;
}
