import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { sep } from "node:path";

/** The path that was meant. No shell has read it, and a terminal quotes a file that is dropped on it as if one would. */
export function pathOf(typed: string): string {
  if (existsSync(typed)) return typed;
  const quoted = /^(['"])(.*)\1$/.exec(typed)?.[2];
  const unquoted = quoted ?? (sep === "/" ? typed.replace(/\\(.)/g, "$1") : typed);
  return unquoted.replace(/^~(?=[\\/]|$)/, homedir);
}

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
