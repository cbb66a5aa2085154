import { languageFor } from "@wordgames/core/internal";
import { displayWidth } from "@wordgames/node";

/** Text whose every code unit is a grapheme of one column: Latin, Greek, Cyrillic, and the signs that we draw with. */
const NARROW = /^[ -~\u00a0-\u02ff\u0370-\u0482\u048a-\u052f\u2010-\u2027\u2030-\u205e\u2190-\u21ff\u2500-\u25fc]*$/;

export function graphemes(text: string): string[] {
  return NARROW.test(text) ? text.split("") : languageFor().split(text);
}

/** A layout measures the same text many times over, and splitting it into graphemes is slow. */
const widths = new Map<string, number>();
const MOST_WIDTHS_KEPT = 5000;

/** The columns that text takes on screen. */
export function widthOf(text: string): number {
  if (NARROW.test(text)) return text.length;
  if (widths.size > MOST_WIDTHS_KEPT) widths.clear();
  const width = widths.get(text) ?? displayWidth(text);
  widths.set(text, width);
  return width;
}

/** The capital of a letter in its language, unless that would make it two letters (ß) or pass for another (ı as I). */
export function capital(letter: string, lang = "en"): string {
  if (lang === "en" && letter.length === 1 && letter < "\u0080") return letter.toUpperCase();
  const upper = (lang === "en" ? letter.toUpperCase() : letter.toLocaleUpperCase(lang)).normalize();
  if (letter === "ς") return upper;
  // Greek drops its accents in capitals, but a word is shown in its true spelling. Georgian has no capitals in use.
  const candidates = /[\u10d0-\u10ff]/.test(letter) ? [] : [upper, letter.toUpperCase().normalize()];
  return candidates.find((candidate) => languageFor(lang).lower(candidate) === letter) ?? letter;
}

export function capitals(word: string, lang?: string): string {
  return graphemes(word)
    .map((letter) => capital(letter, lang))
    .join("");
}
