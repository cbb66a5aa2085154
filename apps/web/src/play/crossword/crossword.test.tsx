import { fireEvent, screen, within } from "@testing-library/preact";
import type { GameSetup } from "@wordgames/core";
import { expect, test } from "vitest";
import { control, gameIsReady, labelled, puzzle, see, visit } from "../../../test/app.tsx";

const ANIMALS = {
  secrets: ["otter", "lull", "owl", "eel"],
  places: "00a20a00d03d",
  clues: ["A <b>swimmer</b>", "A calm", "It hoots", "A long fish"],
};

async function open(setup: GameSetup = ANIMALS) {
  const user = await visit(puzzle("crossword", setup));
  await gameIsReady();
  return user;
}

const grid = () =>
  Array.from(document.querySelectorAll("[role=row]"), (row) =>
    Array.from(row.children, (cell) => (cell.matches(".square") ? cell.textContent || "_" : " ")).join(""),
  );
const clue = () => document.querySelector(".clue-bar p").textContent;
const announced = () => Array.from(document.querySelectorAll("[aria-live] p"));
const marks = () =>
  Array.from(document.querySelectorAll<HTMLElement>(".square[data-mark]"), (each) => each.dataset.mark);

test("letters move along, Backspace and Delete take them out, and a reload keeps them", async () => {
  const user = await open();
  expect(clue()).toBe("1 across A <b>swimmer</b> (5)");
  await user.keyboard("Ot7tx{Backspace}{ArrowLeft}{ArrowLeft}{Delete}{ArrowLeft} o");
  await user.click(await labelled("w"));
  expect(clue()).toBe("1 down It hoots (3)");
  await open();
  expect(grid()).toEqual(["O_T__", "W  _ ", "____ "]);
  expect(screen.getByRole("status").textContent).toContain("Welcome back.");
});

test("Enter skips the words that are full, and the last right letter wins", async () => {
  const user = await open();
  await user.keyboard("otter{Enter}lull{Enter}owl{Enter}");
  expect(clue()).toContain("2 down");
  await user.keyboard("ea");
  await see("The grid is full, but something is wrong.");
  await user.keyboard("{ArrowUp}e");
  await control("Play another");
  expect(document.querySelectorAll('.answers [data-verdict="found"]')).toHaveLength(4);
  expect(document.querySelector(".outcome").textContent).not.toContain("otter");
});

test("a second click on a square turns the cursor, and a clue of the list leads to its word", async () => {
  const user = await open();
  const square = await labelled("2, blank");
  await user.click(square);
  expect(clue()).toContain("1 across");
  await user.click(square);
  expect(clue()).toContain("2 down");
  await user.click(await control("Clues"));
  await user.click(screen.getByText(/A calm/));
  await user.keyboard("l");
  expect(grid()[2]).toBe("L___ ");
});

test("checking and revealing mark the squares, and the result tells which words had help", async () => {
  const user = await open();
  await user.keyboard("ox");
  await user.click(await control("Check"));
  await user.click(await control("Check word"));
  expect(screen.getByRole("status").textContent).toBe("1 letter is wrong in 1 across.");
  await labelled("x wrong");
  await user.click(await control("Reveal"));
  await user.click(await control("Reveal word"));
  expect(marks()).toEqual(["right", "revealed", "revealed", "revealed", "revealed"]);
  await user.click(await control("give up"));
  await see("You will see all the words");
  await user.click(screen.getAllByText("give up").at(-1));
  await see("1 OTTER with help");
  await see("3 LULL missed");
});

test("a screen reader hears a clue on coming to its word, and then only each square", async () => {
  const user = await open();
  const [first] = announced();
  await user.keyboard("ot");
  expect(announced()[0]).toBe(first);
  expect(announced().map((each) => each.textContent)).toEqual([
    "1 across: A <b>swimmer</b> (5). ",
    "Letter 3 of 5: blank.",
  ]);
  await user.keyboard("{Home} ");
  expect(announced().map((each) => each.textContent)).toEqual([
    "1 down: It hoots (3). o, blank, blank.",
    "Letter 1 of 3: o.",
  ]);
});

test("an input method's letter shows in the square, and is written when it is whole", async () => {
  await open();
  const field = document.activeElement;
  const compose = (type: string, data: string) => fireEvent(field, Object.assign(new Event(type), { data }));
  compose("compositionstart", "");
  compose("compositionupdate", "¨");
  fireEvent.keyDown(field, { key: "ArrowRight" });
  expect(grid()[0]).toBe("¨____");
  compose("compositionend", "ö");
  expect(grid()[0]).toBe("Ö____");
});

test("a vowel sign joins the letter before it, and the device's keyboard types it", async () => {
  const user = await open({ secrets: ["किताब"], places: "00a", clues: ["book"], lang: "hi" });
  expect(document.activeElement.getAttribute("inputmode")).toBe("text");
  await user.keyboard("किता");
  expect(grid()).toEqual(["किता_"]);
});

test("Hebrew runs from the right, and so do the arrows", async () => {
  const user = await open({ secrets: ["ספר"], places: "00a", clues: ["book"], lang: "he" });
  await user.keyboard("{ArrowLeft}פ");
  expect(grid()).toEqual(["_פ_"]);
  expect(document.querySelector(".grid-window").getAttribute("dir")).toBe("rtl");
});

test("the help tells of keys, and not of typed lines", async () => {
  const user = await open();
  await user.click(await labelled("How to play Crossword"));
  expect(document.querySelector("dialog").textContent).toContain("Escape leaves the grid.");
  expect(document.body.innerHTML).not.toMatch(/1a otter|\/check/);
});

test("a daily puzzle that is given up before any win has no chart", async () => {
  const user = await visit("#/daily/crossword");
  await gameIsReady();
  await user.click(await control("give up"));
  await user.click(within(await screen.findByRole("dialog")).getByRole("button", { name: "give up" }));
  await screen.findByText(/streak/i);
  expect(document.querySelector(".histogram")).toBeNull();
});
