import { nameWords } from "../names.ts";
import { looseRoleOf, roleOf } from "./headings.ts";

const LANGUAGES =
  `af ar az be bg bn bs ca cs cy da de el en eo es et eu fa fi fr ga gd gl gu he hi hr hu hy id is it ja ka
  kk km ko la lt lv mk mr ms mt my nb ne nl no pa pl pt ro ru sk sl sq sr sv sw ta te th tl tr uk ur uz vi zh`.split(
    /\s+/,
  );
/** A language's name is recognised in the language itself, and in each of these. */
const NAME_LOCALES = "en de fr es pt it nl pl sv tr ru ja ko zh".split(" ");
/** Language codes that more often head a column of numbers. */
const AMBIGUOUS_CODES = ["id", "no"];
const OTHER_NAMES = {
  latein: "la",
  castellano: "es",
  mandarin: "zh",
  eng: "en",
  ger: "de",
  deu: "de",
  spa: "es",
  fra: "fr",
};

let languages: Map<string, string> | undefined;

/** The names come from the platform, so that the package need carry none. */
function languagesByName(): Map<string, string> {
  const byName = new Map(Object.entries(OTHER_NAMES));
  const learn = (locale: string, codes: readonly string[]) => {
    const names = new Intl.DisplayNames([locale, "en"], { type: "language" });
    for (const code of codes) byName.set(nameWords(names.of(code) ?? code).join(" "), code);
  };
  for (const code of LANGUAGES) learn(code, [code]);
  for (const locale of NAME_LOCALES) learn(locale, LANGUAGES);
  return byName;
}

/** The language that a heading names, as "Deutsch", "de" and "German word" all do. */
export function languageOf(heading: string): string | undefined {
  const words = nameWords(heading.slice(0, 40));
  const [first = ""] = words;
  if (words.length === 0 || words.length > 3 || roleOf(heading) !== undefined) return undefined;
  if (/^[a-z]{2}([-_][A-Z]{2})?$|^[A-Z]{2}$/.test(heading)) {
    return LANGUAGES.includes(first) && !AMBIGUOUS_CODES.includes(first) ? first : undefined;
  }
  languages ??= languagesByName();
  // Beside the name there may be only a heading that we know, or a remark: "French toast" is an entry.
  const rest = nameWords(heading.replace(/\(.*\)/, "")).filter((word) => roleOf(word) === undefined && word !== "in");
  return languages.get(rest.join(" "));
}

/** Whether these cells can only be a header: they name two languages, or one beside a heading that we know. */
export function namesLanguages(cells: readonly string[]): boolean {
  const filled = cells.filter((cell) => cell !== "");
  if (filled.length < 2 || filled.length > 20 || filled.some((cell) => cell.length > 40)) return false;
  const named = new Set(filled.flatMap((cell) => languageOf(cell) ?? []));
  // Beside two languages, "example_pt" is enough.
  const readRole = named.size > 1 ? looseRoleOf : roleOf;
  // No entry ends in a number, as "autre 1" does.
  const known = named.size + filled.filter((cell) => readRole(cell) !== undefined || /\p{L} ?\d$/u.test(cell)).length;
  return named.size > 0 && known > 1 && known * (named.size > 1 ? 2.5 : 2) >= filled.length;
}

export function isSameLanguage(code: string | undefined, tag: string | undefined): boolean {
  const base = (text: string) =>
    text
      .toLowerCase()
      .replace(/[-_].*/, "")
      .replace(/^n[bn]$/, "no");
  return code !== undefined && tag !== undefined && base(code) === base(tag);
}
