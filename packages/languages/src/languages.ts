/** A language that there are words and messages for. */
export interface BundledLanguage {
  /** Its tag. The part before any hyphen names its folder and its subpath. */
  readonly lang: string;
  /** What it calls itself. */
  readonly name: string;
}

/** English, whose words and messages are core's own. */
export const ENGLISH: BundledLanguage = { lang: "en", name: "English" };

/** Every language, English first. A new one needs its folder, and a line here. */
export const LANGUAGES: readonly BundledLanguage[] = [
  ENGLISH,
  { lang: "es", name: "Español" },
  { lang: "fr", name: "Français" },
  { lang: "de", name: "Deutsch" },
  { lang: "pt-BR", name: "Português (Brasil)" },
];

function baseOf(tag: string): string {
  return tag.toLowerCase().replace(/[-_.@].*/s, "");
}

/**
 * The language of a tag or of a POSIX locale, whatever its region.
 * @example
 * findLanguage("pt_PT.UTF-8")?.lang; // "pt-BR"
 */
export function findLanguage(tag: string | undefined): BundledLanguage | undefined {
  return tag === undefined ? undefined : LANGUAGES.find(({ lang }) => baseOf(lang) === baseOf(tag));
}

/**
 * The first of some wishes that can be met, or else English.
 * @example
 * chooseLanguage([flag, settings["ui-lang"], ...navigator.languages]);
 */
export function chooseLanguage(tags: readonly (string | undefined)[]): BundledLanguage {
  return tags.map(findLanguage).find((language) => language !== undefined) ?? ENGLISH;
}

/** The folder of a language, or English's if it is not bundled. */
export function folderOf(tag: string | undefined): string {
  return baseOf(chooseLanguage([tag]).lang);
}
