// Each test starts with empty storage and a blank page.
import "fake-indexeddb/auto";
import { cleanup } from "@testing-library/preact";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, vi } from "vitest";

// What a page still asks for after its test must not reach the network.
globalThis.fetch = () => new Promise(() => {});

beforeEach(() => {
  vi.stubGlobal("indexedDB", new IDBFactory());
  // A window of an earlier test must not hear of this one's games.
  const test = crypto.randomUUID();
  vi.stubGlobal(
    "BroadcastChannel",
    class extends BroadcastChannel {
      constructor(name) {
        super(test + name);
        this.unref();
      }
    },
  );
  localStorage.clear();
  history.replaceState(null, "", "/");
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
});
