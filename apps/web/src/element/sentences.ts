import { UsageError } from "@wordgames/application";
import type { Catalogue } from "@wordgames/languages/catalogue";
import type { ApplicationPlayTexts } from "@wordgames/languages/en/texts/application";
import { LANGUAGE_FILES } from "#element/beside";
import english from "#element/english";
import type { PlaySentences } from "../hooks/use-sentences.ts";
import { sentencesIn } from "../sentences.ts";

export interface LanguageFile extends Pick<Catalogue, "library" | "element"> {
  readonly application: ApplicationPlayTexts;
  readonly web: PlaySentences["texts"];
  /** The excluded words that are short enough to come up by chance in a grid or a scramble. */
  readonly excluded: readonly string[];
}

export interface ElementSentences extends PlaySentences, Pick<Catalogue, "element"> {}

export const LANGS: readonly string[] = ["en", ...Object.keys(LANGUAGE_FILES)];

/** The file of one of `LANGS`. Rejects with a message that names it. */
export async function loadLanguage(lang: string): Promise<LanguageFile> {
  try {
    return (await LANGUAGE_FILES[lang]?.())?.default ?? english;
  } catch (cause) {
    throw new UsageError(english.element.notLoaded(`word-game/${lang}.js`), { cause });
  }
}

export function elementSentences(lang = "en", file: LanguageFile = english): ElementSentences {
  const { application, element } = file;
  // The site's own sentence sends the player to its archive.
  const daily = { ...application.daily, leftOver: element.leftOver };
  const noTheme = (theme: string, all: readonly string[]): string =>
    element.badValue(`theme="${theme}"`, all.join(", "));
  // The other sentences are for menus, practice, players and imports, none of which an element can reach.
  const texts = { ...application, daily, noTheme } as Catalogue["application"];
  return { ...sentencesIn(lang, { ...file, application: texts }), element };
}
