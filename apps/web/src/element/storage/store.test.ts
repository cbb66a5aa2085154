import { describeStore } from "@wordgames/application/testing/store-contract";
import { record, windowOn } from "@wordgames/application/testing/support";
import { texts } from "@wordgames/languages/en/texts/element";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { fillLocalStorage } from "../../../test/storage.ts";
import { tellOfSave } from "../events.ts";
import { Items } from "./items.ts";
import { itemStore } from "./store.ts";
import { tidy } from "./tidy.ts";

// What storage refuses is held for as long as the page lasts, so each test has a key of its own.
let key: string;
beforeEach(() => {
  key = crypto.randomUUID();
});
const open = (place?: string, storageKey = key) => windowOn(itemStore(new Items(storageKey), texts), place);

describeStore("an element's storage", {
  open: () => open().store,
  edit(id, change) {
    const item = `word-game:${key}:game:ann:${id}`;
    localStorage.setItem(item, change(localStorage.getItem(item)));
  },
  texts: () => Object.keys(localStorage).map((item) => localStorage.getItem(item)),
  fill: fillLocalStorage,
});

test("a storage key sees no game of another, even one whose name it begins", async () => {
  await open("here", "a:game:ann").save(record("col"));
  expect([await open("here", "a").history(), await open("here", "a:game:ann").history()]).toEqual([[], ["one"]]);
});

test("another element on the page hears of a save, and the one that made it does not", async () => {
  const [writer, other] = [new Items(key), new Items(key)];
  const [heardByWriter, heardByOther] = [vi.fn(), vi.fn()];
  const stops = [writer.subscribe(heardByWriter), other.subscribe(heardByOther)];
  await windowOn(itemStore(writer, texts)).save(record("c"));
  for (const stop of stops) stop();
  expect(heardByOther).toHaveBeenCalledWith("game", "ann:one");
  expect(heardByWriter).not.toHaveBeenCalled();
});

test.each(["works", "is full"])("a game starts once and ends once, in two windows whose storage %s", async (state) => {
  if (state === "is full") fillLocalStorage();
  const element = new EventTarget();
  const heard = [];
  for (const name of ["wordgame-start", "wordgame-end"])
    element.addEventListener(name, ({ detail }: CustomEvent) => heard.push(detail));
  for (const moves of ["", "c", "co", "col", "col"]) {
    const store = itemStore(new Items(key), texts, (saved, before) => tellOfSave(element, saved, before));
    await windowOn(store).save(record(moves));
  }
  expect(heard).toEqual([
    { game: "hangman" },
    { game: "hangman", status: "won", secret: "cool", guesses: 3, assisted: false },
  ]);
});

describe("tidying", () => {
  const limits = { games: 2, dailies: 2, characters: 1_000_000 };

  test("keeps the latest games, a game at a place and the latest daily puzzles, and only the lists of the first two", async () => {
    await open("elsewhere").save(record("c", { id: "placed", updatedAt: 0 }));
    for (const at of [1, 2, 3])
      await open("here").save(record("col", { id: `daily-${at}`, daily: `2026-03-0${at}`, updatedAt: at }));
    for (const at of [4, 5, 6])
      await open("here").save(record("col", { id: `game-${at}`, updatedAt: at, words: ["cool", "a".repeat(at)] }));
    const items = new Items(key);
    tidy(items, new Date(), limits);
    expect(await open().history()).toEqual(["game-6", "game-5", "daily-3", "daily-2"]);
    expect([(await open().unfinished())?.id, items.names("list").length]).toEqual(["placed", 3]);
  });

  test("drops another key's word lists before its games", async () => {
    await open("here", "other").save(record("col", { words: ["cool", "x".repeat(5000)] }));
    tidy(new Items(key), new Date(), { ...limits, characters: 4000 });
    expect([await open("here", "other").history(), new Items("other").names("list")]).toEqual([["one"], []]);
  });

  test("drops the storage keys that were used longest ago, and nothing that is not an element's", async () => {
    localStorage.setItem("wordgames:journal", "x".repeat(5000));
    for (const [at, name] of ["old", "recent", "own"].entries()) {
      await open("here", name).save(record("col", { clue: "x".repeat(2000) }));
      tidy(new Items(name), new Date(at + 1), { ...limits, characters: 6000 });
    }
    const owners = new Set(Object.keys(localStorage).map((item) => item.split(":")[1]));
    expect([...owners].sort()).toEqual(["journal", "own", "recent"]);
  });
});
