import { closestMatch } from "leven";

/** " Did you mean X?" for a name that is a slip or a part of a real one, and otherwise nothing. */
export function didYouMean(typed: string, names: readonly string[]): string {
  const wanted = typed.slice(0, 64).toLowerCase();
  const nearest =
    closestMatch(wanted, names, { maxDistance: Math.max(2, Math.floor(wanted.length / 3)) }) ??
    names.find((name) => wanted.length >= 3 && name.includes(wanted)) ??
    names.find((name) => name.split("-").some((part) => closestMatch(wanted, [part], { maxDistance: 2 })));
  return nearest === undefined ? "" : ` Did you mean ${nearest}?`;
}
