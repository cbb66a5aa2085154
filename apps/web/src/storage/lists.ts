// The word lists that records share, each kept once.
import { read, readJson, write } from "./storage.ts";

/** FNV-1a. The browser's own digests are asynchronous, and a move is saved before it is shown. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Keeps a list, and gives the name to find it by. */
export function keepList(words: readonly string[]): string {
  const text = JSON.stringify(words);
  // A name that holds some other list is passed over.
  for (let hash = hashOf(text); ; hash++) {
    const name = hash.toString(36);
    const kept = read(`list:${name}`);
    if (kept !== undefined && kept !== text) continue;
    if (kept === undefined) write(`list:${name}`, text);
    return name;
  }
}

/** Undefined if the list is lost or damaged. */
export function readList(name: string): readonly string[] | undefined {
  const words = readJson(`list:${name}`);
  return Array.isArray(words) && words.every((word) => typeof word === "string") ? words : undefined;
}
