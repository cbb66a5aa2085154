import { packAssignment, unpackAssignment } from "@wordgames/core/classroom";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import type { Binder } from "../binder.ts";
import { restoreBinder } from "../binder-restore.ts";
import { handOutOf } from "./assignment.ts";
import { keepOldDraft } from "./old-draft.ts";
import { packedIn, reopen } from "./reopen.ts";
import { checkList } from "./rows.ts";
import { sheetChoicesOf } from "./sheet-choices.ts";
import {
  addList,
  addLists,
  blankList,
  changeList,
  copyList,
  deleteList,
  listOfHandOut,
  searchShelf,
  shelfOf,
  titleOf,
} from "./shelf.ts";
import { keepSource, keptSource, unreadNotes } from "./source.ts";

const NOW = new Date(2027, 0, 4, 12);

function emptyBinder(): Binder {
  const entries = new Map<string, string>();
  return {
    entries,
    async write(changes) {
      for (const [key, text] of Object.entries(changes)) text === "" ? entries.delete(key) : entries.set(key, text);
      return true;
    },
  };
}

const rowsOf = (words: string) => words.split(" ").map((word, id) => ({ id, word, clue: `clue ${id}`, sentence: "" }));
const listIn = (binder: Binder, id: string) => shelfOf(binder).find((list) => list.id === id);
const handedOut = (binder: Binder, id: string) => handOutOf(listIn(binder, id), checkList(listIn(binder, id), "en"));
const names = (binder: Binder) => shelfOf(binder).map(({ listName }) => listName);

test("a new list comes first and takes the last one's rules, even with the same words and the clock put back", async () => {
  const binder = emptyBinder();
  const first = await addList(binder, { rows: rowsOf("otter"), game: "tiles", hard: true, listName: "One" }, NOW);
  const second = await addList(binder, { rows: rowsOf("otter") }, new Date(0));
  expect(shelfOf(binder)).toMatchObject([{ id: second, listName: "", game: "tiles", hard: true }, { id: first }]);
});

test("a list with no name goes by its date and first words, which are not in what is handed out", async () => {
  const binder = emptyBinder();
  const id = await addList(binder, { rows: rowsOf("otter heron stoat vole") }, NOW);
  expect(titleOf(listIn(binder, id), "en-GB")).toBe("4 Jan: otter, heron, stoat…");
  expect(handedOut(binder, id).listName).toBeUndefined();
});

test("lists are found by name or word, whatever the accents", async () => {
  const binder = emptyBinder();
  await addLists(
    binder,
    [{ rows: rowsOf("élève"), listName: "A" }, { rows: rowsOf("otter"), listName: "Eleven" }, { rows: [] }],
    NOW,
  );
  expect(searchShelf(shelfOf(binder), " ELEV").map(({ listName }) => listName)).toEqual(["A", "Eleven"]);
});

test("a list that was left blank is used again", async () => {
  const binder = emptyBinder();
  const id = await blankList(binder, "en", NOW);
  expect(await blankList(binder, "en", NOW)).toBe(id);
  await changeList(binder, id, { rows: rowsOf("otter") });
  expect(await blankList(binder, "en", NOW)).not.toBe(id);
});

test("a file goes with the last of its lists, and comes back with any", async () => {
  const binder = emptyBinder();
  const bytes = Uint8Array.of(0, 200, 255);
  const sourceKey = keepSource(binder, bytes);
  await addLists(
    binder,
    ["A", "B"].map((listName) => ({ rows: [], listName, sourceKey })),
    NOW,
  );
  const [first, second] = shelfOf(binder);
  const undo = await deleteList(binder, first);
  expect(keptSource(binder, sourceKey)).toEqual(bytes);
  await deleteList(binder, second);
  await changeList(binder, second.id, { listName: "From another tab" });
  expect(binder.entries.size).toBe(0);
  await undo();
  expect([shelfOf(binder), keptSource(binder, sourceKey)]).toEqual([[first], bytes]);
});

test.each([
  [{ listName: "Renamed" }, true],
  [{ rows: [{ id: 1, word: "otter", clue: "a better clue", sentence: "" }] }, true],
  [{ rows: rowsOf("otter heron") }, false],
  [{ strict: true }, false],
  [{ sitting: 1 }, false],
])("after the change %j, the marks go on: %s", async (change, isSame) => {
  const binder = emptyBinder();
  const id = await addList(binder, { rows: rowsOf("otter") }, NOW);
  const { handOut } = handedOut(binder, id);
  await changeList(binder, id, change);
  expect(handedOut(binder, id).handOut === handOut).toBe(isSame);
  expect(listOfHandOut(shelfOf(binder), handOut).id).toBe(id);
});

describe("reopening", () => {
  const sent = (assignment) => unpackAssignment(packAssignment(assignment)).assignment;
  const rows = [...rowsOf("Février heron vole"), { word: "grey/gray", clue: "dull", sentence: "A grey sky." }];

  test.each([
    { game: "spell", strict: true, dictation: true, sitting: 3 },
    { game: "hangman", figure: "flower" },
    { game: "tiles", hard: true, realWords: true, isUsualLength: true },
    { game: "unscramble" },
  ])("%j leads to her list, and in another browser gives the same hand-out", async (rules) => {
    const [binder, other] = [emptyBinder(), emptyBinder()];
    const id = await addList(binder, { rows, lang: "fr", listName: "Week 1", ...rules }, NOW);
    const link = sent(handedOut(binder, id));
    for (const version of [link, { ...link, handOut: undefined }])
      expect(await reopen(binder, version, "en", NOW)).toEqual({ id, isNew: false });

    const reopened = await reopen(other, link, "en", NOW);
    expect(await reopen(other, link, "en", NOW)).toEqual({ id: reopened.id, isNew: false });
    const again = sent(handedOut(other, reopened.id));
    expect({ ...again, length: link.length, anyLength: link.anyLength }).toEqual(link);
    expect(listOfHandOut(shelfOf(other), link.handOut).id).toBe(reopened.id);

    const copy = await copyList(other, listIn(other, reopened.id), NOW);
    await changeList(other, reopened.id, { sitting: 1 });
    expect(
      new Set([link, handedOut(other, copy), handedOut(other, reopened.id)].map(({ handOut }) => handOut)).size,
    ).toBe(3);
  });

  test("the link of a list that has changed since is a list of its own", async () => {
    const binder = emptyBinder();
    const id = await addList(binder, { rows }, NOW);
    const link = sent(handedOut(binder, id));
    await changeList(binder, id, { rows: rowsOf("otter") });
    await reopen(binder, link, "en", NOW);
    expect(shelfOf(binder).map((list) => list.rows.length)).toEqual([4, 1]);
  });

  test("a page of one length, of version 1, has only those words and is handed out as version 2", async () => {
    const binder = emptyBinder();
    const { id } = await reopen(binder, sent({ game: "tiles", length: 4, words: ["vole", "otter"] }), "en", NOW);
    expect(handedOut(binder, id).words).toMatchObject([{ word: "vole" }]);
    expect(packAssignment(handedOut(binder, id))).toMatch(/^2-/);
  });

  const packed = packAssignment({ game: "spell", words: ["otter"] });
  const link = `https://example.org/#/list/${packed}`;
  const page = strToU8(`<html>\n<script id="list" type="text/plain">${packed}</script>`);
  test.each([
    ["a link", strToU8(` ${link}\n`), true],
    ["a link in a sentence", strToU8(`Play ${link}. Have fun!`), true],
    ["a wrapped link", strToU8(`${link.slice(0, 50)}\r\n${link.slice(50)}`), true],
    ["a page", page, true],
    ["a package", zipSync({ "index.html": page }), true],
    ["notes under a link", strToU8(`${link}\nheron\nvole`), false],
    ["notes over a link", strToU8(`heron\nvole\n${link}`), false],
    ["another zip", zipSync({ "word/document.xml": page }), false],
    ["a zip that is cut short", zipSync({ "index.html": page }).slice(0, 40), false],
  ])("%s", (_, bytes, isOurs) => {
    const found = packedIn(bytes);
    expect(found && unpackAssignment(found).ok).toBe(isOurs || undefined);
  });
});

describe("the draft of an earlier release", () => {
  const draft = (notes: string) => ({
    text: JSON.stringify({ notes, rows: rowsOf("café"), game: "chess" }),
    source: "cafÃ©",
  });

  test("becomes a list once, and stays deleted", async () => {
    const binder = emptyBinder();
    await keepOldDraft(binder, draft("café"), NOW);
    expect([shelfOf(binder), unreadNotes(binder)]).toMatchObject([[{ rows: [{ word: "café" }], game: "spell" }], ""]);
    await deleteList(binder, shelfOf(binder)[0]);
    await keepOldDraft(binder, draft("café"), NOW);
    expect(shelfOf(binder)).toEqual([]);
  });

  test("keeps notes that were never read", async () => {
    const binder = emptyBinder();
    await keepOldDraft(binder, draft("next week"), NOW);
    expect(unreadNotes(binder)).toBe("next week");
  });

  test("in a backup is the list that it became here", async () => {
    const binder = emptyBinder();
    await keepOldDraft(binder, draft(""), NOW);
    expect(await restoreBinder(binder, { entries: {}, oldDraft: draft("") }, new Date(0))).toMatchObject({
      lists: 0,
      copies: 0,
    });
  });
});

test("a restore adds what is missing, keeps a list that differs as a copy, and adds nothing the second time", async () => {
  const binder = emptyBinder();
  const lists = ["Same", "Edited", "Deleted"].map((listName) => ({ rows: rowsOf("otter"), listName }));
  const [, edited, deleted] = await addLists(binder, lists, NOW);
  const { handOut } = handedOut(binder, edited);
  const entries = { ...Object.fromEntries(binder.entries), "later-kind:a": "theirs", "later-kind:b": "theirs" };
  await binder.write({ "later-kind:a": "ours" });
  await changeList(binder, edited, { rows: rowsOf("heron") });
  await deleteList(binder, listIn(binder, deleted));
  const before = Object.fromEntries(binder.entries);

  expect(await restoreBinder(binder, { entries }, NOW)).toEqual({ lists: 1, copies: 1, codes: 0, hasMore: true });
  expect(Object.fromEntries(binder.entries)).toMatchObject({ ...before, "later-kind:b": "theirs" });
  expect(names(binder)).toEqual(["Same", "Edited", "Edited", "Deleted"]);
  const copy = shelfOf(binder).find(({ isCopy }) => isCopy);
  expect(handedOut(binder, copy.id).handOut).toBe(handOut);

  await changeList(binder, copy.id, { listName: "Older" });
  expect(await restoreBinder(binder, { entries }, NOW)).toEqual({ lists: 0, copies: 0, codes: 0, hasMore: false });
});

test("a list keeps how it is printed through a backup, and stays the same hand-out", async () => {
  const [binder, other] = [emptyBinder(), emptyBinder()];
  const id = await addList(binder, { rows: rowsOf("otter heron"), listName: "One" }, NOW);
  const { handOut } = handedOut(binder, id);
  expect(sheetChoicesOf(listIn(binder, id))).toEqual({ kind: "spell", title: "One", copies: 1, seed: id });
  const sheet = { kind: "search", copies: 3, seed: "shuffled", directions: "hard" } as const;
  await changeList(binder, id, { sheet });
  expect(handedOut(binder, id).handOut).toBe(handOut);
  await changeList(binder, id, { listName: "Two" });
  await restoreBinder(other, { entries: Object.fromEntries(binder.entries) }, NOW);
  expect(sheetChoicesOf(listIn(other, id))).toEqual({ ...sheet, title: "Two" });
});
