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

export function read(key: string): string | undefined {
  return unsaved.get(key) ?? attempt((storage) => storage.getItem(PREFIX + key)) ?? undefined;
}

/** Undefined if there is nothing under the key, or if it is not JSON. */
export function readJson(key: string): unknown {
  try {
    return JSON.parse(read(key) ?? "");
  } catch {
    return undefined;
  }
}

export function write(key: string, text: string): void {
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  // A game is saved as it is dealt, which may be during a render.
  queueMicrotask(() => {
    for (const listener of listeners) listener();
  });
}

export function remove(key: string): void {
  unsaved.delete(key);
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

/** Hears of another tab's writes to one key. */
export function onWriteElsewhere(key: string, listener: () => void): () => void {
  const hear = (event: StorageEvent): void => {
    if (event.key === PREFIX + key && event.newValue !== null) listener();
  };
  addEventListener("storage", hear);
  return () => removeEventListener("storage", hear);
}
