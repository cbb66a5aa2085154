import { plural } from "../words/plural.ts";

/** "2,315": a count as `plural` writes it, with no noun. */
export function countText(count: number): string {
  return plural(count, "", "").trimEnd();
}
