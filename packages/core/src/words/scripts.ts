export type Script = "latin" | "cyrillic" | "greek" | "other";

/** The alphabet of a word's first letter. */
export function scriptOf(word: string): Script {
  const first = word.replace(/^[ '-]+/, "").charAt(0);
  // Ranges of code points, since regular expressions with Unicode properties are slow to compile.
  if (first < "\u0370" || (first >= "\u1e00" && first < "\u1f00")) return "latin";
  if (first < "\u0400" || (first >= "\u1f00" && first < "\u2000")) return "greek";
  return first < "\u0530" ? "cyrillic" : "other";
}
