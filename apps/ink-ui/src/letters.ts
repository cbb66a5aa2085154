import stringWidth from "string-width";

const segmenter = new Intl.Segmenter();

export function graphemes(text: string): string[] {
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** The columns that the widest of some texts takes. */
export function widest(texts: readonly string[]): number {
  return Math.max(0, ...texts.map((text) => stringWidth(text)));
}

/** With spaces after it, to fill `width` columns. */
export function padded(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - stringWidth(text)));
}

/** The capital of a letter in its language, unless that would make it two letters (ß) or pass for another (ı as I). */
export function capital(letter: string, lang = "en"): string {
  if (letter === "ς") return "Σ";
  // Georgian has no capitals in use.
  if (/[\u10d0-\u10ff]/.test(letter)) return letter;
  // Greek drops its accents in capitals, but a word is shown in its true spelling.
  const candidates = [letter.toLocaleUpperCase(lang), letter.toUpperCase()].map((upper) => upper.normalize());
  return candidates.find((upper) => upper.toLocaleLowerCase(lang).normalize() === letter) ?? letter;
}

export function capitals(word: string, lang?: string): string {
  return graphemes(word)
    .map((letter) => capital(letter, lang))
    .join("");
}

/** Cut to `width` columns, with an ellipsis if anything is lost. Ink's own truncation has no ASCII form. */
export function shortened(text: string, width: number, ellipsis: string): string {
  if (stringWidth(text) <= width) return text;
  const letters = graphemes(text).slice(0, width);
  while (letters.length > 0 && stringWidth(letters.join("") + ellipsis) > width) letters.pop();
  return letters.join("") + ellipsis;
}
