import { describeStore } from "@wordgames/application/testing/store-contract";
import { record, windowOn } from "@wordgames/application/testing/support";
import { texts } from "@wordgames/languages/en/texts/web";
import { openDB } from "idb";
import { describe, expect, test, vi } from "vitest";
import { fillDatabase, fillLocalStorage, openWindow } from "../../test/storage.ts";
import { BrowserData } from "./browser-data.ts";
import { browserStore } from "./store.ts";

describeStore("the browser's storage", {
  open: () => browserStore(new BrowserData(), texts),
  async edit(id, change) {
    const database = await openDB("wordgames");
    const row = await database.get("games", `ann:${id}`);
    await database.put("games", { ...row, text: change(row.text) }, `ann:${id}`);
  },
  async texts() {
    const database = await openDB("wordgames");
    const rows = await Promise.all(Array.from(database.objectStoreNames, (table) => database.getAll(table)));
    return rows.flat().map((row) => row.text ?? row.id ?? row);
  },
  fill: fillDatabase,
});

const word = (id: string, moves: string, left: string[]) =>
  record(moves, { id, spelling: { size: 3, left, missed: [] } });

describe("a window that is killed", () => {
  test("loses no move, though the database never heard of it", async () => {
    const killed = await openWindow();
    vi.stubGlobal("requestIdleCallback", () => {});
    void windowOn(killed.store, "here").save(record("co"));
    void killed.data.writeValues({ "teacher:results": "a code" });

    const next = await openWindow();
    expect(await windowOn(next.store).unfinished()).toEqual(record("co"));
    expect([await next.store.gameAt("ann", "here"), next.data.values]).toEqual([
      "one",
      { "teacher:results": "a code" },
    ]);
    expect(localStorage.length).toBe(0);
  });

  test("does not take a place back from a game that was played since", async () => {
    const [killed, other] = [await openWindow(), await openWindow()];
    vi.stubGlobal("requestIdleCallback", () => {});
    void windowOn(killed.store, "here").save(record("c", { id: "earlier" }));
    vi.stubGlobal("requestIdleCallback", setTimeout);
    await windowOn(other.store, "here").save(record("co", { id: "later" }));
    expect(await (await openWindow()).store.gameAt("ann", "here")).toBe("later");
  });

  test("of a later version keeps its journal", async () => {
    localStorage.setItem("wordgames:journal:1", '[{"table":"shelves"}]');
    await openWindow();
    expect(localStorage.length).toBe(1);
  });
});

describe("with no room", () => {
  test("a place is never kept without its games, and all are kept once there is room", async () => {
    const { data, store } = await openWindow();
    const pupil = windowOn(store, "list");
    await pupil.save(word("first", "col", ["ally", "beta"]));
    const makeRoom = [fillDatabase(), fillLocalStorage()];
    await pupil.save(word("second", "col", ["beta"]));
    expect([data.isFailing, await store.gameAt("ann", "list")]).toEqual([true, "second"]);
    expect(await (await openWindow()).store.gameAt("ann", "list")).toBe("first");

    for (const each of makeRoom) each();
    await pupil.save(word("third", "c", []));
    const next = await openWindow();
    expect([data.isFailing, await next.store.gameAt("ann", "list")]).toEqual([false, "third"]);
    expect((await windowOn(next.store).history()).sort()).toEqual(["first", "second"]);
  });

  test("in the database alone, the journal holds the games over a reload", async () => {
    fillDatabase();
    await windowOn((await openWindow()).store).save(record("col"));
    const next = await openWindow();
    expect([next.data.isFailing, await windowOn(next.store).history()]).toEqual([true, ["one"]]);
  });

  test("in localStorage alone, nothing fails", async () => {
    fillLocalStorage();
    const { data, store } = await openWindow();
    await windowOn(store).save(record("col"));
    expect([data.isFailing, await windowOn((await openWindow()).store).history()]).toEqual([false, ["one"]]);
  });
});

test("a database that cannot be read is not taken for an empty one", async () => {
  const { data, store } = await openWindow();
  vi.spyOn(IDBObjectStore.prototype, "getAll").mockImplementation(() => {
    throw new DOMException("The disk failed.", "UnknownError");
  });
  expect([await store.finished(), data.isFailing]).toEqual([[], true]);
});

test("after the browser clears its storage, the game in play is kept again with its words", async () => {
  const playing = windowOn((await openWindow()).store);
  await playing.save(record("c"));
  await new Promise((resolve) => indexedDB.deleteDatabase("wordgames").addEventListener("success", resolve));
  await playing.save(record("co"));
  expect(await windowOn((await openWindow()).store).unfinished()).toEqual(record("co"));
});

test("the menu is given only the places that can be continued", async () => {
  const { store } = await openWindow();
  await windowOn(store, "over").save(record("col", { id: "a" }));
  await windowOn(store, "begun").save(record("c", { id: "b" }));
  await windowOn(store, "between words").save(word("c", "col", ["ally"]));
  expect([...(await store.places("ann", { toContinue: true })).keys()].sort()).toEqual(["begun", "between words"]);
});
