// localStorage, for a page that must go on when it is blocked or full: what cannot be written is held in memory.
const PREFIX = "wordgames:";

const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

/** Where storage is blocked, even naming `localStorage` throws. */
function attempt<Result>(action: (storage: Storage) => Result): Result | undefined {
  try {
    return action(localStorage);
  } catch {
    return undefined;
  }
}

/** Leaves out what is only held in memory. */
export function readSaved(key: string): string | undefined {
  return attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? readSaved(key);
}

/** Undefined if there is nothing under the key, or if it is not JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "");
  } catch {
    return undefined;
  }
}

/** Keeps text in memory alone, until the page closes. */
export function hold(key: string, text: string): void {
  unsaved.set(key, text);
}

/** Gives false if the text could only be held in memory. */
export function write(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    hold(key, text);
  }
  for (const listener of listeners) listener();
  return !unsaved.has(key);
}

/** Forgets text that is only held in memory. */
export function release(key: string): void {
  unsaved.delete(key);
}

export function remove(key: string): void {
  release(key);
  attempt((storage) => storage.removeItem(PREFIX + key));
}

export function keysFrom(start: string): string[] {
  const saved = (attempt(Object.keys) ?? []).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  return [...new Set([...saved, ...unsaved.keys()])].filter((key) => key.startsWith(start));
}

/** Whether something would be lost if the page closed. */
export function hasUnsaved(): boolean {
  return unsaved.size > 0;
}

/** Hears of every write, by this tab or another. */
export function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener("storage", listener);
  return () => {
    listeners.delete(listener);
    removeEventListener("storage", listener);
  };
}

/** Hears of another tab's writes. */
export function onWriteElsewhere(listener: (key: string) => void): () => void {
  const hear = ({ key, newValue }: StorageEvent): void => {
    if (key?.startsWith(PREFIX) && newValue !== null) listener(key.slice(PREFIX.length));
  };
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
