// The items of localStorage that belong to one storage key. Each is named `word-game:KEY:KIND:NAME`.

export const PREFIX = "word-game:";

export type Kind = "game" | "place" | "list" | "value" | "aside";

/** Hears of an item that another tab, or another element on this page, has changed. */
type Listener = (kind: string, name: string) => void;

/** What localStorage has refused. It lasts as long as the page, so an element that is moved keeps its game. */
const held = new Map<string, string>();
/** A browser tells only other tabs of a change. */
const listeners = new Set<(item: string, writer?: Items) => void>();

/** With storage blocked, even to name `localStorage` throws. */
function inStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

/** The saved items of every element on this site. */
export function allItems(): string[] {
  return (inStorage(Object.keys) ?? []).filter((item) => item.startsWith(PREFIX));
}

export const textOf = (item: string): string | undefined => inStorage((storage) => storage.getItem(item)) ?? undefined;

export function removeItem(item: string): void {
  held.delete(item);
  inStorage((storage) => storage.removeItem(item));
}

export class Items {
  /** How the names of all these items begin. */
  readonly prefix: string;

  constructor(storageKey: string) {
    this.prefix = `${PREFIX}${encodeURIComponent(storageKey)}:`;
  }

  /** The text as this page last wrote it, saved or not. */
  get(kind: Kind, name: string): string | undefined {
    return held.get(this.#item(kind, name)) ?? this.saved(kind, name);
  }

  saved(kind: Kind, name: string): string | undefined {
    return textOf(this.#item(kind, name));
  }

  /** Gives false if the text could only be held in memory. */
  set(kind: Kind, name: string, text: string): boolean {
    const item = this.#item(kind, name);
    const isChange = this.get(kind, name) !== text;
    inStorage((storage) => storage.setItem(item, text));
    const isSaved = textOf(item) === text;
    if (isSaved) held.delete(item);
    else held.set(item, text);
    // The writer is in the middle of a move.
    if (isChange) for (const listener of listeners) queueMicrotask(() => listener(item, this));
    return isSaved;
  }

  /** Drops a text that could not be saved. */
  forget(kind: Kind, name: string): void {
    held.delete(this.#item(kind, name));
  }

  remove(kind: Kind, name: string): void {
    removeItem(this.#item(kind, name));
  }

  names(kind: Kind, start = ""): string[] {
    const items = [...new Set([...allItems(), ...held.keys()])];
    const { length } = this.#item(kind, "");
    return items.filter((item) => item.startsWith(this.#item(kind, start))).map((item) => item.slice(length));
  }

  subscribe(listener: Listener): () => void {
    const hear = (item: string, writer?: Items): void => {
      const [kind = "", ...name] = item.slice(this.prefix.length).split(":");
      if (writer !== this && item.startsWith(this.prefix) && listeners.has(hear)) listener(kind, name.join(":"));
    };
    const hearOtherTab = ({ key, newValue }: StorageEvent): unknown => key && newValue !== null && hear(key);
    listeners.add(hear);
    addEventListener("storage", hearOtherTab);
    return () => {
      listeners.delete(hear);
      removeEventListener("storage", hearOtherTab);
    };
  }

  #item(kind: Kind, name: string): string {
    return `${this.prefix}${kind}:${name}`;
  }
}
