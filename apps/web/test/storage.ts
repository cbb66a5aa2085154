// Windows on one browser's storage, and the ways in which that storage fails.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { texts } from "@wordgames/languages/en/texts/web";
import { vi } from "vitest";
import { BrowserData } from "../src/storage/browser-data.ts";
import { browserStore } from "../src/storage/store.ts";

export async function openWindow() {
  const data = new BrowserData();
  await data.start();
  return { data, store: browserStore(data, texts) };
}

const noRoom = () => {
  throw new DOMException("There is no room.", "QuotaExceededError");
};

/** Each gives a function that makes room again. */
export function fillDatabase() {
  const spy = vi.spyOn(IDBObjectStore.prototype, "put").mockImplementation(noRoom);
  return () => spy.mockRestore();
}

export function fillLocalStorage() {
  const real = localStorage;
  vi.stubGlobal("localStorage", new Proxy(real, { get: (_, name) => (name === "setItem" ? noRoom : real[name]) }));
  return () => vi.stubGlobal("localStorage", real);
}

/** Puts into localStorage all that release 1.0 left there, for some players and for a teacher. */
export function restoreReleasedStorage(): Record<string, string> {
  const folder = join(import.meta.dirname, "../../../checks/compatibility/fixtures/second");
  const read = (name: string) => JSON.parse(readFileSync(join(folder, `${name}-storage.json`), "utf8"));
  const items = { ...read("browser"), ...read("teacher") };
  for (const [key, text] of Object.entries<string>(items)) localStorage.setItem(key, text);
  return items;
}
