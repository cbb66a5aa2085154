import { record, windowOn } from "@wordgames/application/testing/support";
import { expect, test } from "vitest";
import { fillDatabase, openWindow, restoreReleasedStorage } from "../../test/storage.ts";

const itemsOf = (items: Record<string, string>, kind: string) =>
  Object.entries(items).flatMap(([key, text]) =>
    key.startsWith(`wordgames:${kind}:`) ? [[key.split(`${kind}:`).at(-1), text]] : [],
  );

async function expectAll(items: Record<string, string>, { data, store }: Awaited<ReturnType<typeof openWindow>>) {
  for (const [, text] of itemsOf(items, "game")) {
    const game = JSON.parse(text);
    expect(await store.get(game.player, game.id)).toMatchObject(game);
  }
  for (const [key, text] of Object.entries(items)) {
    const [, kind, owner = ""] = key.split(":");
    if (kind === "list") expect(await store.readList(owner)).toEqual(JSON.parse(text));
    if (kind === "teacher") expect(data.values[`teacher:${owner}`]).toBe(text);
    if (kind !== "place") continue;
    const { address, series } = JSON.parse(text);
    expect(await store.gameAt(decodeURIComponent(owner), address)).toBe(series.current.ticket.id);
  }
  expect(JSON.parse(data.values.settings)).toEqual(JSON.parse(items["wordgames:settings"]));
}

test("all that release 1.0 stored is copied, and left for its tabs and pages", async () => {
  const items = restoreReleasedStorage();
  await openWindow();
  expect({ ...localStorage }).toEqual(items);
  localStorage.clear();
  await expectAll(items, await openWindow());
});

test("so much that it crowds localStorage is moved, and another site's items stay", async () => {
  const items = { ...restoreReleasedStorage(), "wordgames:list:long": JSON.stringify(Array(300_000).fill("word")) };
  localStorage.setItem("wordgames:list:long", items["wordgames:list:long"]);
  localStorage.setItem("another site's", "kept");
  const makeRoom = fillDatabase();
  await openWindow();
  expect(localStorage.length).toBe(Object.keys(items).length + 1);
  makeRoom();
  await openWindow();
  expect(Object.keys(localStorage)).toEqual(["another site's"]);
  await expectAll(items, await openWindow());
});

test("with no room in the database it all opens", async () => {
  const items = restoreReleasedStorage();
  fillDatabase();
  await expectAll(items, await openWindow());
});

test("what has been copied never undoes later work", async () => {
  restoreReleasedStorage();
  const place = "list:cYOG0jVSOeAf59PT";
  const { store, data } = await openWindow();
  await data.writeValues({ "teacher:results": "" });
  await windowOn(store, place).save(record("c", { player: "Sam", id: "next", updatedAt: Date.UTC(2026, 3) }));
  const next = await openWindow();
  expect([await next.store.gameAt("Sam", place), next.data.values["teacher:results"]]).toEqual(["next", ""]);
});

test("what cannot be read is set aside whole", async () => {
  const unreadable = { "game:ann:cut": "{ cut", "game:ann:newer": '{"format":99}', "damaged:game:ann:old": "?" };
  for (const [key, text] of Object.entries(unreadable)) localStorage.setItem(`wordgames:${key}`, text);
  await openWindow();
  expect([...(await (await openWindow()).data.texts("aside")).values()].sort()).toEqual(
    Object.values(unreadable).sort(),
  );
});

test("what a tab of release 1.0 saves later is taken too, and its codes join those that were pasted here", async () => {
  restoreReleasedStorage();
  await (await openWindow()).data.writeValues({ "teacher:results": "new code" });
  const later = {
    "teacher:results": "old code",
    "teacher:draft": "next week's",
    settings: '{"player":"Ann","look":"light"}',
  };
  for (const [name, text] of Object.entries(later)) localStorage.setItem(`wordgames:${name}`, text);
  expect((await openWindow()).data.values).toMatchObject({ ...later, "teacher:results": "new code\nold code" });
});
