// Fetching the site's own files over a network that comes and goes.

/** A file did not come. Only this error may be blamed on the connection. */
class LoadError extends Error {}

const lostModules = new WeakSet<object>();

export const isLoadError = (error: unknown): boolean => error instanceof LoadError || lostModules.has(error as object);

/** Vite tells of every `import()` that fails. If the module came, and then threw, the error is of another kind. */
export function onLostModule(listener: () => void): void {
  addEventListener("vite:preloadError", ({ payload }) => {
    if (!(payload instanceof TypeError)) return;
    lostModules.add(payload);
    listener();
  });
}

/** Together they outlast a short cut in the network. */
const PAUSES_MS = [500, 1000, 2000];
const LONG_PAUSE_MS = 10_000;
/** A request that was under way when the Wi-Fi dropped may otherwise hang for minutes. */
const TIME_LIMIT_MS = 20_000;

/** Ends early when the browser says that the network is back. */
export function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      removeEventListener("online", end);
      resolve();
    };
    const timer = setTimeout(end, ms);
    addEventListener("online", end);
  });
}

async function request(address: string): Promise<string> {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), TIME_LIMIT_MS);
  try {
    const response = await fetch(address, { signal: limit.signal });
    if (!response.ok) throw new Error(`Status ${response.status}`);
    return await response.text();
  } finally {
    clearTimeout(timer);
  }
}

/** Tries for a few seconds, and then rejects with a LoadError. `parse` throws if something else came, such as a login page. */
export async function fetchText<Value>(address: string, parse: (text: string) => Value): Promise<Value> {
  for (let failures = 0; ; failures++) {
    try {
      return parse(await request(address));
    } catch (cause) {
      const ms = PAUSES_MS[failures];
      if (ms === undefined) throw new LoadError(`${address} could not be fetched.`, { cause });
      await pause(ms);
    }
  }
}

/** For what a game can do without meanwhile. It never rejects. */
export async function keepTrying(load: () => Promise<unknown>): Promise<void> {
  for (;;) {
    try {
      return void (await load());
    } catch {
      await pause(LONG_PAUSE_MS);
    }
  }
}
