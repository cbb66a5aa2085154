import { describeStore } from "@wordgames/application/testing/store-contract";
import { texts } from "@wordgames/languages/en/texts/web";
import { beforeEach, vi } from "vitest";
import { keysFrom, remove } from "./storage.ts";
import { browserStore } from "./store.ts";

let isFull = false;

/** As in a browser, the items are the object's own properties. */
class FakeStorage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    if (isFull) throw new DOMException("There is no room.", "QuotaExceededError");
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

vi.stubGlobal("localStorage", new FakeStorage());
beforeEach(() => {
  isFull = false;
  keysFrom("").forEach(remove);
});

describeStore("the browser's storage", {
  open: () => browserStore(texts),
  edit: (id, change) =>
    localStorage.setItem(`wordgames:game:ann:${id}`, change(localStorage[`wordgames:game:ann:${id}`])),
  texts: () => Object.values(localStorage),
  fill() {
    isFull = true;
  },
});
