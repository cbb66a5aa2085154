import { screen, within } from "@testing-library/preact";
import { changeList, shelfOf } from "@wordgames/application/classroom/shelf/shelf";
import { expect, onTestFinished, test, vi } from "vitest";
import { control, labelled, see, visit } from "../../../test/app.tsx";

const WEEKS = `word,clue,week
otter,floats,1
3D shape,not flat,1
vole,digs,1
heron,waits,2
otter,swims,2
duck,quacks,`;
const SPLIT = "Make 2 lists, one for each group";

async function openBinder() {
  const { upToDateBinder } = await import("../../storage/old-teacher-values.ts");
  return upToDateBinder((await import("../../storage/browser-data.ts")).browserData);
}

const shelf = async () => shelfOf(await openBinder());

/** `stored` gives what to change in the stored list before she works on it. */
async function readWeeks(stored = (_list) => ({})) {
  const user = await visit("#/teacher/notes");
  await user.click(await labelled("Paste your notes"));
  await user.paste(WEEKS);
  await user.click(await control("Read the words"));
  await user.click(await control("Keep them as one list"));
  await labelled("Word 1");
  const [list] = await shelf();
  await changeList(await openBinder(), list.id, { isAccepted: true, ...stored(list) });
  return visit(location.hash);
}

const asEarlierRelease = ({ rows }) => ({
  rows: rows.map((row) => ({ ...row, groups: undefined })),
  doubts: undefined,
});

/** Gives the lines of the file that is saved next, without its heading. */
function nextFile(): Promise<string[]> {
  return new Promise((resolve) => {
    const spy = vi.spyOn(URL, "createObjectURL").mockImplementation((blob) => {
      resolve(blob.text().then((text) => text.trim().split(/\r?\n/).slice(2)));
      return location.hash;
    });
    onTestFinished(() => spy.mockRestore());
  });
}

async function retype(user, label: string, text: string) {
  await user.clear(await labelled(label));
  await user.type(await labelled(label), text);
}

test.each([
  ["this", undefined],
  ["an earlier", asEarlierRelease],
])("a list of %s release is saved and split with her corrections, each in its group", async (_, stored) => {
  const user = await readWeeks(stored);
  await retype(user, "Word 2", "mole");
  await see("otter, mole, heron");
  const file = nextFile();
  await user.click(await control("Save as a CSV file"));
  expect(await file).toEqual([
    "otter,floats,week 1",
    "mole,digs,week 1",
    "heron,waits,week 2",
    "otter,swims,week 2",
    "duck,quacks,",
  ]);

  await user.click(await labelled('Add "3D shape"'));
  await retype(user, "Word 5", "cube");
  await user.click(await control(SPLIT));
  await expect.poll(shelf).toHaveLength(4);
  const made = (await shelf()).slice(0, 3);
  expect(made.map(({ listName, rows }) => [listName, ...rows.map(({ word, clue }) => `${word}=${clue}`)])).toEqual([
    ["", "duck=quacks"],
    ["week 1", "otter=floats", "mole=digs", "cube="],
    ["week 2", "heron=waits", "otter=swims"],
  ]);
  expect(made[1]).toMatchObject({ isCorrected: true, reading: { skippedCount: 0 } });
});

test("Save says so if an earlier release's list has no source to give its groups", async () => {
  const user = await readWeeks((list) => ({ ...asEarlierRelease(list), sourceKey: undefined }));
  const file = nextFile();
  await user.click(await control("Save as a CSV file"));
  await see("The file will not have this list's groups");
  await user.click(await control("Save it without groups"));
  expect(await file).toContain("vole,digs");
});

test("splitting asks first if the new lists cannot have her corrections", async () => {
  const user = await readWeeks(() => ({ rows: [{ id: 0, word: "mink", clue: "" }], isCorrected: true }));
  await user.click(await control(SPLIT));
  await see("without your corrections");
  expect(await shelf()).toHaveLength(1);
  await user.click(within(screen.getByRole("dialog")).getByText(SPLIT));
  await expect.poll(shelf).toHaveLength(4);
});

test("going back to all groups gives the list its name back", async () => {
  const user = await readWeeks(() => ({ listName: "Autumn" }));
  const name = async () => (await shelf())[0].listName;
  await user.selectOptions(await labelled("Group"), "week 2");
  await expect.poll(name).toBe("week 2");
  await user.selectOptions(await labelled("Group"), "All groups");
  await expect.poll(name).toBe("Autumn");
});
