// What the list was read from, kept so that it can be read again in another way.
import { read, remove, write } from "../../storage/storage.ts";

const KEY = "teacher:source";
/** A larger file is held only until the page closes: the games need the browser's storage too. */
const MOST_KEPT_BYTES = 300_000;

let held: Uint8Array | undefined;

export function keepSource(bytes: Uint8Array): void {
  held = bytes;
  if (bytes.length > MOST_KEPT_BYTES) remove(KEY);
  else write(KEY, Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function keptSource(): Uint8Array | undefined {
  const kept = read(KEY);
  return kept === undefined ? held : Uint8Array.from(kept, (character) => character.charCodeAt(0));
}
