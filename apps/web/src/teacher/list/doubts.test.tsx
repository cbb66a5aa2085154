import { screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { control, labelled, see, visit } from "../../../test/app.tsx";

const CLEAN = "otter - floats\nheron - waits\nvole - digs\nstoat - hunts\nbadger - has stripes";
const DOUBTED = "word,clue\notter,floats\nheron,waits\nvole,\nstoat,hunts\nbadger,has stripes";
const ASKED = "Was this list read right?";

async function readNotes(notes: string) {
  const user = await visit("#/teacher/notes");
  await user.click(await labelled("Paste your notes"));
  await user.paste(notes);
  await user.click(await control("Read the words"));
  await labelled("Word 1");
  return { user, list: location.hash.slice(location.hash.indexOf("?")) };
}

const marked = () => Array.from(document.querySelectorAll(".editor .doubted input:first-child"), ({ value }) => value);

test("a mark goes with a correction or a removal, and comes back when that is undone", async () => {
  const { user } = await readNotes(DOUBTED);
  await see("1 doubt about this list");
  expect(screen.getAllByRole("textbox", { description: /^In doubt\. .*vole/ }).map(({ value }) => value)).toEqual([
    "vole",
    "",
  ]);
  await user.type(await labelled("Clue 3"), "digs");
  await expect.poll(marked).toEqual([]);
  expect(document.body.textContent).not.toContain("doubt");
  await user.clear(await labelled("Clue 3"));
  await expect.poll(marked).toEqual(["vole"]);
  await user.click(await labelled("Remove word 3"));
  await expect.poll(marked).toEqual([]);
  await user.click(await control("Undo"));
  await expect.poll(marked).toEqual(["vole"]);
});

test("every step that makes something asks first, until she goes on", async () => {
  const { list } = await readNotes(DOUBTED);
  for (const step of ["share", "print"]) {
    await visit(`#/teacher/${step}${list}`);
    await see(ASKED);
    expect(screen.getAllByRole("rowheader").map(({ textContent }) => textContent.trim())).toContain("vole In doubt");
  }
  const user = await visit(`#/teacher/game${list}`);
  await user.click(await control("Go on with it as it is"));
  await see("Hand it out");
  await visit(`#/teacher/game${list}`);
  await see("Hand it out");
  const later = await visit(`#/teacher/words${list}`);
  await see("You chose to use this list as it is.");
  expect(marked()).toEqual([]);
  await later.click(await control("Show the doubts again"));
  await expect.poll(marked).toEqual(["vole"]);
});

test("a clean list is never asked about", async () => {
  const { user } = await readNotes(CLEAN);
  expect(document.body.textContent).not.toContain("doubt");
  await user.click(await control("Choose a game"));
  await see("Hand it out");
  expect(document.body.textContent).not.toContain(ASKED);
});

test("another reading raises its own doubts, although she accepted the first", async () => {
  const rows = ["otter,floats,Otter", "heron,waits,", "vole,,Maus", "stoat,hunts,Hermelin", "badger,digs,Dachs"];
  const { user } = await readNotes(["word,clue,other", ...rows].join("\n"));
  await user.click(await control("The list is right as it is"));
  await expect.poll(marked).toEqual([]);
  await user.selectOptions(await labelled("Column with the clues"), "C");
  await expect.poll(marked).toContain("heron");
  expect(marked()).not.toContain("vole");
});

test("a marked row in the part of a long list that is not drawn is reached from its doubt", async () => {
  const wordAt = (at: number) => `pre${String(at).replace(/\d/g, (digit) => "abcdefghij"[digit])}t`;
  const lines = Array.from({ length: 140 }, (_, at) => (at === 115 ? "vole," : `${wordAt(at)},a made-up thing`));
  const { user } = await readNotes(["word,clue", ...lines].join("\n"));
  expect(marked()).toEqual([]);
  await user.click(await labelled('Go to "vole"'));
  expect([await labelled("Word 116"), marked()]).toEqual([document.activeElement, ["vole"]]);
  await user.click(await labelled("Remove word 116"));
  await expect.poll(() => document.activeElement.value).toBe(wordAt(116));
});

test("a doubt about skipped entries goes when she adds them, although a title is still skipped", async () => {
  const { user } = await readNotes(`Science words for Year 5\n\nCO2 - a gas\nH2O - water\n${CLEAN}`);
  await see("3 entries skipped");
  await user.click(await labelled('Add "CO2"'));
  await see("2 entries skipped");
  await see("1 doubt about this list");
  await user.click(await labelled('Add "H2O"'));
  await see("1 entry skipped");
  expect(document.body.textContent).not.toContain("doubt");
});
