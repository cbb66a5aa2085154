/**
 * The capital of a letter in its language, unless that would make it two letters (ß) or pass for another (ı as I).
 * @example
 * capital("i", "tr"); // "İ"
 */
export function capital(letter: string, lang = "en"): string {
  if (letter === "ς") return "Σ";
  // Georgian has no capitals in use.
  if (/[\u10d0-\u10ff]/.test(letter)) return letter;
  // Greek drops its accents in capitals, but a word is shown in its true spelling.
  const candidates = [letter.toLocaleUpperCase(lang), letter.toUpperCase()].map((upper) => upper.normalize());
  return candidates.find((upper) => upper.toLocaleLowerCase(lang).normalize() === letter) ?? letter;
}
