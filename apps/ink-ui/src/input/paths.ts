import { readdirSync } from "node:fs";
import { sep } from "node:path";
import { pathOf } from "@wordgames/node";

/** The start of a file's name at the end of a path. */
function nameSoFar(typed: string): string {
  return typed.slice(Math.max(typed.lastIndexOf("/"), typed.lastIndexOf(sep)) + 1);
}

/** The files and folders that a path could go on to. */
export function namesAfter(typed: string): string[] {
  const start = nameSoFar(typed);
  try {
    return readdirSync(pathOf(typed.slice(0, typed.length - start.length)) || ".", { withFileTypes: true })
      .filter(({ name }) => name.startsWith(start) && (start !== "" || !name.startsWith(".")))
      .map((entry) => entry.name + (entry.isDirectory() ? sep : ""));
  } catch {
    // A folder that is half typed, or closed to us, has nothing to offer.
    return [];
  }
}

/** A path with as much more as all the names that fit it share. */
export function completed(typed: string): string {
  const [first = "", ...others] = namesAfter(typed);
  const letters = [...first];
  while (!others.every((name) => name.startsWith(letters.join("")))) letters.pop();
  return typed + letters.join("").slice(nameSoFar(typed).length);
}
