// The element's port for the bundled words.
import { type LoadPack, type PlayRequest, UsageError } from "@wordgames/application";
import { baseLanguage } from "@wordgames/application/locale";
import { emptyPack } from "@wordgames/application/packs";
import { importWords } from "#element/beside";
import { type ElementSentences, LANGS, loadLanguage } from "./sentences.ts";

/** All that a game of the site's own words takes from a language. */
const onlyExcluded: LoadPack = async (lang, needs) => {
  const base = baseLanguage(lang);
  if (!needs.excluded || !LANGS.includes(base)) return undefined;
  const { excluded } = await loadLanguage(base);
  return { ...emptyPack(lang), excluded: () => excluded };
};

/** A site's own words bring no bundled ones with them, unless the dictionary is asked for. */
export function packsFor({ list, realWords }: PlayRequest, { element }: ElementSentences): LoadPack {
  if (list && !realWords) return onlyExcluded;
  const failing =
    (path: string) =>
    (cause: unknown): never => {
      throw new UsageError(element.notLoaded(path), { cause });
    };
  return async (lang, needs) => {
    const { loadPack } = await importWords().catch(failing("word-game/words.js"));
    return loadPack(lang, needs).catch(failing("words/"));
  };
}
