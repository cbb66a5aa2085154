// From a teacher's notes to what she hands out, and on to the class report.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unpackAssignment } from "@wordgames/core/classroom";
import { findLanguage, loadMessages } from "@wordgames/languages";
import jsQR from "jsqr";
import { expect, test } from "vitest";
import { fromRoot, TEXT_BIN } from "../support/wordgames.ts";
import { button, expectAccessible, openSite, PHONE, see } from "./support/browser.ts";
import {
  acceptAnyDoubts,
  begin,
  field,
  grid,
  handIn,
  link,
  MARKUP,
  openFile,
  pasteCodes,
  readNotes,
  rows,
  save,
  scratch,
  spell,
} from "./support/classroom.ts";

const site = openSite();

test("the whole round: notes, a link, a file with no network, result codes and the report", async () => {
  const teacher = await site.visit("#/teacher");
  await see(teacher, "Nothing is uploaded.");
  await expectAccessible(teacher);
  await readNotes(
    teacher,
    `February - the second month\nisland - ${MARKUP}\nh2o - water\nrhytm - a beat\nspare - not needed`,
  );
  await see(teacher, "Line 3: it has a digit in it.");
  await field(teacher, "Word 3").fill("rhythm");
  await button(teacher, "Remove word 2").click();
  await button(teacher, "Undo (island)").click();
  await button(teacher, "Remove word 4").click();
  await teacher.reload();
  await expect.poll(() => rows(teacher)).toEqual(["February: the second month", `island: ${MARKUP}`, "rhythm: a beat"]);
  await expectAccessible(teacher);
  await acceptAnyDoubts(teacher);
  await link(teacher, "Choose a game").click();
  await field(teacher, "Name of the list").fill(MARKUP);
  await expectAccessible(teacher);
  await link(teacher, "Hand it out").click();
  await teacher.getByRole("heading", { name: MARKUP }).waitFor();
  await teacher.getByRole("img", { name: "QR code" }).waitFor();
  await expectAccessible(teacher);
  const address = await field(teacher, "Link").inputValue();
  const file = await save(teacher, "Save the file");

  const right = { "the second month": ["february"], [MARKUP]: ["island"], "a beat": ["rhythm"] };
  const codes = [];
  for (const [name, pupil, attempts] of [
    ["Zoë", await site.visit(address, PHONE), { ...right, "a beat": ["rithm", "rhythm"] }],
    [
      MARKUP,
      await site.visit(pathToFileURL(file.path).href, { offline: true }),
      { ...right, "a beat": ["rithm", "ritm"] },
    ],
  ]) {
    await pupil.getByRole("heading", { name: MARKUP }).waitFor();
    await expectAccessible(pupil);
    await begin(pupil, name);
    await spell(pupil, attempts);
    codes.push(await handIn(pupil));
    await expectAccessible(pupil);
    await pupil.reload();
    for (let word = 2; word <= 3; word++) {
      await pupil.locator(".outcome h2:focus").press("Enter");
      await spell(pupil, attempts);
    }
    await expectAccessible(pupil);
    codes.push(await handIn(pupil, "Get my result code"));
    await see(pupil, "You have played 3 of 3 words.");
    expect([await pupil.locator("nav bdi").textContent(), await pupil.locator("img").count()]).toEqual([name, 0]);
  }

  await link(teacher, "See the results").click();
  await see(teacher, "cannot stop a pupil from cheating");
  await expectAccessible(teacher);
  await pasteCodes(teacher, ...[...codes, codes[1]].map((code) => `Here is mine: ${code}`));
  await teacher.reload();
  expect(await grid(teacher)).toEqual([`${MARKUP} ✗ ✓ ✓ 2`, "Zoë ~ ✓ ✓ 2"]);
  await see(teacher, "rithm (2), ritm");
  await expectAccessible(teacher);
  expect((await save(teacher, "Save as CSV")).text).toContain(
    "Zoë,right with help,right first time,right first time,2\n",
  );
  const printed = await site.visit(pathToFileURL((await save(teacher, "Save a page to print")).path).href);
  expect(await grid(printed)).toEqual([`${MARKUP} ✗ ✓ ✓ 2 1`, "Zoë ~ ✓ ✓ 2 0"]);
  expect([await teacher.locator("img").count(), await printed.locator("img").count()]).toEqual([0, 0]);
}, 300_000);

test("a table is read in another way: by its columns, its groups and its language", async () => {
  const page = await site.visit("#/teacher", { ...PHONE, colorScheme: "dark" });
  const table =
    "Week;Word;Definition;Spanish\n1;child;a young person;niño\n1;pineapple;a fruit;piña\n2;year;twelve months;año";
  await openFile(page, "autumn.csv", Buffer.from(table, "latin1"));
  await button(page, "Keep them as one list").click();
  await see(page, "Words: Word. Clues: Definition.");
  await page.getByLabel("Column with the words").selectOption("D");
  await see(page, "Words: Spanish.");
  await page.getByLabel("Column with the clues").selectOption("B");
  await expect.poll(() => rows(page)).toEqual(["niño: child", "piña: pineapple", "año: year"]);
  expect(await page.getByLabel("Language of the words").inputValue()).toBe("es");
  await page.reload();
  await page.getByLabel("Group").selectOption("Week 2");
  await expect.poll(() => rows(page)).toEqual(["año: year"]);
  await page.getByLabel("Column with the words").selectOption("Z");
  await see(page, "has no column");
  await expectAccessible(page);
  expect(await rows(page)).toEqual(["año: year"]);
});

// Their readers are other people's, and must work under the site's policy, with no worker and no eval.
test.each(["river.xlsx", "river.docx"])("%s gives the words that it gives in a terminal", async (name) => {
  const path = fromRoot(`packages/word-files/src/fixtures/${name}`);
  const { words, groups } = JSON.parse(execFileSync(process.execPath, [TEXT_BIN, "words", "check", path, "--json"]));
  const page = await site.visit("#/teacher");
  await page.getByLabel("Open a file").setInputFiles(path);
  if (groups?.length > 1) await button(page, "Keep them as one list").click();
  await field(page, "Word 1").waitFor();
  expect((await rows(page)).map((row) => row.toLowerCase())).toEqual(
    words.map(({ word, clue = "" }) => `${word}: ${clue}`.toLowerCase()),
  );
});

test("corrections are checked as they are typed, and are not replaced unasked", async () => {
  const page = await site.visit("#/teacher", PHONE);
  await readNotes(page, "cat\ndog cat\nr2d2");
  await button(page, 'Add "r2d2"').click();
  await see(page, "Left out: it has a digit in it.");
  await page.locator(":focus").fill("robot");
  await page.keyboard.type("\nCat");
  await see(page, "Left out: it is already in the list.");
  await page.getByRole("heading", { name: "3 words" }).waitFor();
  await page.getByLabel("Language of the words").selectOption("fr");
  await page.getByLabel("Each line is one word or phrase").click();
  await button(page, "Keep them").waitFor();
  await expectAccessible(page);
  await button(page, "Keep them").click();
  await link(page, "Notes").click();
  await openFile(page, "scan.pdf", Buffer.from("%PDF-1.7\n"));
  await see(page, "is a PDF document");
  await page.goBack();
  await expect.poll(() => rows(page)).toEqual(["cat: ", "dog: ", "robot: ", "Cat: "]);
  await acceptAnyDoubts(page);
  await link(page, "Game").click();
  await page.getByRole("radio", { name: /^Tiles.*Uses 1 of 3 words/ }).check();
  await see(page, "This game leaves out: cat, dog");
  await expectAccessible(page);
});

test("a damaged draft loses only the damaged part", async () => {
  const page = await site.visit();
  await page.evaluate(() => {
    const draft = { rows: [{ id: 1, word: "cat", clue: "" }], game: "chess", lang: "?", reading: 7 };
    localStorage.setItem("wordgames:teacher:draft", JSON.stringify(draft));
  });
  await page.goto("#/teacher/share");
  await page.reload();
  await see(page, "Spell, with 1 word");
});

test("the QR code decodes to the link, up to its limit, and a longer list is told to use the file", async () => {
  const page = await site.visit("#/teacher/share");
  await see(page, "There are no words yet.");
  // Words that deflate can do little with.
  const wordOf = (at: number) =>
    String.fromCharCode(
      ...createHash("sha256")
        .update(String(at))
        .digest()
        .subarray(0, 8)
        .map((byte) => 97 + (byte % 26)),
    );
  async function handOut(count: number) {
    await link(page, "Notes").click();
    await readNotes(page, Array.from({ length: count }, (_, at) => wordOf(at)).join("\n"));
    await link(page, "Hand out").click();
    await see(page, `with ${count} words`);
  }
  for (const count of [3, 130]) {
    await handOut(count);
    await button(page, "Enlarge").click();
    // What a camera would see: the screen itself.
    const shot = await page.locator("dialog img").screenshot();
    const { pixels, side } = await page.evaluate(
      async (bytes) => {
        const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(picture.width, picture.width).getContext("2d");
        pen.drawImage(picture, 0, 0);
        return { pixels: pen.getImageData(0, 0, picture.width, picture.width).data.join(), side: picture.width };
      },
      [...shot],
    );
    await expectAccessible(page);
    await page.keyboard.press("Escape");
    expect(jsQR(Uint8ClampedArray.from(pixels.split(",")), side, side)?.data).toBe(
      await field(page, "Link").inputValue(),
    );
  }
  expect((await field(page, "Link").inputValue()).length).toBeGreaterThan(1150);
  await handOut(180);
  await see(page, "too long for a QR code. Use the file.");
  expect(await field(page, "Link").count()).toBe(1);
  await handOut(400);
  await see(page, "too long for a link. Use the file.");
  await see(await site.visit(pathToFileURL((await save(page, "Save the file")).path).href), "400 words");
});

test("the file is the one that `wordgames page` writes", async () => {
  const [words, out] = [scratch("Week 3.txt"), scratch("week.html")];
  writeFileSync(words, "February: the second month\nisland: land in the sea\nice cream: a cold sweet");
  execFileSync(process.execPath, [TEXT_BIN, "page", "tiles", "--words", words, "--out", out], {
    env: { WORDGAMES_HOME: scratch("home") },
  });
  const page = await site.visit("#/teacher");
  await page.getByLabel("Open a file").setInputFiles(words);
  await link(page, "Choose a game").click();
  await page.getByRole("radio", { name: /^Tiles/ }).check();
  await link(page, "Hand it out").click();
  // Each has a hand-out of its own.
  const [ours, theirs] = [(await save(page, "Save the file")).text, readFileSync(out, "utf8")].map((text) => {
    const packed = /id="list" type="text\/plain">(2-[\w-]+)/.exec(text)[1];
    return { rest: text.replace(packed, ""), assignment: { ...unpackAssignment(packed).assignment, handOut: "" } };
  });
  expect(ours.assignment).toEqual(theirs.assignment);
  expect(ours.rest === theirs.rest).toBe(true);
});

test.each([
  ["de-DE", "Notizen einfügen", "Datei speichern", "Dein Name", "Abgeben"],
  ["pt-BR", "Cole suas anotações", "Salvar o arquivo", "Seu nome", "Entregar"],
])(
  "in %s the screens fit a phone, and the file speaks the teacher's language",
  async (locale, notes, saveFile, name, handIn) => {
    const page = await site.visit("#/teacher", { ...PHONE, locale });
    await field(page, notes).fill("Wort;Hinweis\nMango;a fruit\nh2o;water");
    for (const next of [".editor", ".game-choice", ".qr img"]) {
      await page.locator("main .primary").first().click();
      await page.locator(next).waitFor();
      await expectAccessible(page);
      await acceptAnyDoubts(page);
    }
    const pupil = await site.visit(pathToFileURL((await save(page, saveFile)).path).href, { offline: true });
    await field(pupil, name).fill("Ann");
    await pupil.keyboard.press("Enter");
    await button(pupil, handIn).waitFor();
    const said = (await loadMessages(locale)).series.askSpelling;
    await field(pupil, said).waitFor();
    expect(await pupil.locator("html").getAttribute("lang")).toBe(findLanguage(locale).lang);
  },
);
