/**
 * One value for all spellings of a name that differ only in case, in how accents are composed, or in spaces around it.
 * Saved games are filed by it, so it never changes.
 */
export function playerKey(name: string): string {
  // The trip through capitals joins ß with ss and ς with σ. Turkish İ comes back as an i with a second dot.
  return name.trim().normalize().toLowerCase().toUpperCase().toLowerCase().replaceAll("i\u0307", "i").normalize();
}
