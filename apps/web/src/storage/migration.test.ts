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

test("all that release 1.0 stored moves into the database, and another site's items stay", async () => {
  const items = restoreReleasedStorage();
  localStorage.setItem("another site's", "kept");
  await openWindow();
  expect(Object.keys(localStorage)).toEqual(["another site's"]);
  await expectAll(items, await openWindow());
});

test("with no room in the database it all opens, and nothing is removed", async () => {
  const items = restoreReleasedStorage();
  fillDatabase();
  await expectAll(items, await openWindow());
  expect({ ...localStorage }).toEqual(items);
});

test("a page of one file leaves it for older pages, and never goes back to it", async () => {
  const items = restoreReleasedStorage();
  const place = "list:cYOG0jVSOeAf59PT";
  const { store } = await openWindow({ keepsOldStorage: true });
  await windowOn(store, place).save(record("c", { player: "Sam", id: "next", updatedAt: Date.UTC(2026, 3) }));
  expect(await (await openWindow({ keepsOldStorage: true })).store.gameAt("Sam", place)).toBe("next");
  expect({ ...localStorage }).toEqual(items);
});

test("what cannot be read is set aside whole", async () => {
  const unreadable = { "game:ann:cut": "{ cut", "game:ann:newer": '{"format":99}', "damaged:game:ann:old": "?" };
  for (const [key, text] of Object.entries(unreadable)) localStorage.setItem(`wordgames:${key}`, text);
  await openWindow();
  expect([...(await (await openWindow()).data.texts("aside")).values()].sort()).toEqual(
    Object.values(unreadable).sort(),
  );
});

test("codes that a tab of release 1.0 saves later join the others", async () => {
  await (await openWindow()).data.writeValues({ "teacher:results": "new code" });
  localStorage.setItem("wordgames:teacher:results", "old code");
  expect((await openWindow()).data.values["teacher:results"]).toBe("new code\nold code");
});
