// What the list was read from, kept so that it can be read again in another way.
import { browserData } from "../../storage/browser-data.ts";

const KEY = "teacher:source";
/** A larger file is held only until the page closes: the kept values are read whenever the app starts. */
const MOST_KEPT_BYTES = 300_000;

let held: Uint8Array | undefined;

export function keepSource(bytes: Uint8Array): void {
  held = bytes;
  const text = bytes.length > MOST_KEPT_BYTES ? "" : Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
  void browserData.writeValues({ [KEY]: text });
}

export function keptSource(): Uint8Array | undefined {
  const kept = browserData.value(KEY);
  return kept ? Uint8Array.from(kept, (character) => character.charCodeAt(0)) : held;
}
