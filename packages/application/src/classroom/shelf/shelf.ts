// A teacher's lists. Each has a key of its own in the binder, so two windows on two lists never collide.
import { localDay } from "@wordgames/core/daily";
import { printable } from "@wordgames/core/words";
import * as v from "valibot";
import { hashOf } from "../../hash.ts";
import { formatDay } from "../../locale.ts";
import { type Binder, type Changes, entryReader } from "../binder.ts";
import { isFromSource } from "../hand-out.ts";
import { LIST_CONTENTS, type ListContents, type Row, rulesIn, type ShelfList } from "./list.ts";

export type { ShelfList };

/** What is left out is empty, apart from the game and its rules, which are those of the newest list. */
export interface NewList extends Partial<Omit<ListContents, "rows">> {
  readonly rows: readonly (Pick<Row, "word"> & Partial<Row>)[];
}

const WORDS_IN_TITLE = 3;

const readLists = entryReader("list", LIST_CONTENTS);

/** Newest first. */
export function shelfOf(binder: Pick<Binder, "entries">): ShelfList[] {
  return Array.from(readLists(binder), ([id, contents]) => ({ ...contents, id })).sort((a, b) => b.madeAt - a.madeAt);
}

/** The change that puts a list in the binder. */
export function entryOf(id: string, contents: object): Changes {
  return { [`list:${id}`]: JSON.stringify(v.parse(LIST_CONTENTS, contents)) };
}

export const idFrom = (text: string): string => hashOf(text).replaceAll("-", "");

/** The lists with their ids, not yet kept. They will stand on the shelf in this order. */
export function newLists(binder: Binder, lists: readonly NewList[], now: Date): ShelfList[] {
  const shelf = shelfOf(binder);
  // Even if the clock has been put back, a new list comes first.
  const firstAt = Math.max(now.getTime(), (shelf[0]?.madeAt ?? 0) + lists.length);
  return lists.map((list, at) => {
    const rows = list.rows.map(({ word, clue = "", sentence = "", groups }, id) => ({
      id,
      word,
      clue,
      sentence,
      groups,
    }));
    const contents = v.parse(LIST_CONTENTS, { ...rulesIn(shelf[0]), ...list, rows, madeAt: firstAt - at });
    return { ...contents, id: idFrom(JSON.stringify(contents)) };
  });
}

/** Adds them all in one change, and gives their ids. */
export async function addLists(binder: Binder, lists: readonly NewList[], now: Date): Promise<string[]> {
  const made = newLists(binder, lists, now);
  await binder.write(Object.assign({}, ...made.map((list) => entryOf(list.id, list))));
  return made.map(({ id }) => id);
}

/** Gives the new list's id. */
export async function addList(binder: Binder, list: NewList, now: Date): Promise<string> {
  return (await addLists(binder, [list], now))[0] as string;
}

/** Gives the id of a list to type words into. One that she left empty is used again. */
export async function blankList(binder: Binder, lang: string, now: Date): Promise<string> {
  const blank = shelfOf(binder).find(({ rows, reading, listName }) => rows.length === 0 && !reading && !listName);
  return blank?.id ?? addList(binder, { rows: [], lang }, now);
}

/** The copy has sheets and hand-outs of its own, and so its own marks. Gives its id. */
export function copyList(binder: Binder, list: ShelfList, now: Date): Promise<string> {
  return addList(
    binder,
    { ...list, isCopy: true, sitting: 0, formerId: undefined, reopened: undefined, sheet: undefined },
    now,
  );
}

/** Changes the list as it now is, since another tab may have changed it. One that has been deleted stays so. */
export async function changeList(binder: Binder, id: string, change: Partial<ListContents>): Promise<boolean> {
  const list = readLists(binder).get(id);
  if (list === undefined) return false;
  return binder.write(entryOf(id, { ...list, ...("listName" in change && { isCopy: false }), ...change }));
}

/** Gives the function that brings the list back. */
export async function deleteList(binder: Binder, { id, sourceKey }: ShelfList): Promise<() => Promise<boolean>> {
  const keys = [`list:${id}`, ...(sourceKey ? [sourceKey] : [])];
  // The undo has a shared source too, since the other lists that use it may be deleted meanwhile.
  const undo = Object.fromEntries(keys.map((key) => [key, binder.entries.get(key) ?? ""]));
  const isShared = shelfOf(binder).some((other) => other.id !== id && other.sourceKey === sourceKey);
  await binder.write(Object.fromEntries(keys.slice(0, isShared ? 1 : 2).map((key) => [key, ""])));
  return () => binder.write(undo);
}

/** The list that a hand-out was made from, or that was reopened from it. */
export function listOfHandOut(shelf: readonly ShelfList[], handOut: string): ShelfList | undefined {
  return (
    shelf.find(({ reopened }) => reopened?.handOut === handOut) ??
    shelf.find(({ id }) => isFromSource(handOut, id)) ??
    shelf.find(({ formerId }) => formerId !== undefined && isFromSource(handOut, formerId))
  );
}

export const dayOf = ({ madeAt }: ShelfList): string => localDay(new Date(madeAt));

export function firstWordsOf({ rows }: ShelfList): string {
  const words = rows.map(({ word }) => word.trim()).filter(Boolean);
  return printable(words.slice(0, WORDS_IN_TITLE).join(", "), 60) + (words.length > WORDS_IN_TITLE ? "…" : "");
}

/** Her name for it, or else its date and first words. Those are answers, so pupils must never see this. */
export function titleOf(list: ShelfList, locale: string): string {
  return (
    list.listName.trim() || [formatDay(dayOf(list), locale, "inYear"), firstWordsOf(list)].filter(Boolean).join(": ")
  );
}

/** The lists that have this text in their name or among their words, whatever its capitals and accents. */
export function searchShelf(shelf: readonly ShelfList[], wanted: string): ShelfList[] {
  const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const target = plain(wanted.trim());
  return shelf.filter(({ listName, rows }) =>
    plain([listName, ...rows.map(({ word }) => word)].join("\n")).includes(target),
  );
}
