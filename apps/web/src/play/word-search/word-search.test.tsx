import { screen } from "@testing-library/preact";
import type { GameSetup } from "@wordgames/core";
import { expect, test } from "vitest";
import { control, labelled, puzzle, see, visit } from "../../../test/app.tsx";

const ANIMALS = { secrets: ["hen", "otter", "owl"], letters: "otterwxyzqlhenk", width: 5 };

async function open(more: GameSetup = {}) {
  const user = await visit(puzzle("search", { ...ANIMALS, ...more }));
  await labelled("Word Search");
  return user;
}

const square = (name: string) => document.getElementById(`square-${name}`);
const textsOf = (selector: string) =>
  Array.from(document.querySelectorAll(selector), (each) => each.textContent.trim());
const rings = () => Array.from(document.querySelectorAll(".rings rect"), (each) => each.getAttribute("class"));

test("the keys choose a word's two ends, Escape calls it off, and a reload keeps what was found", async () => {
  const user = await open();
  await user.keyboard("{Enter}{ArrowRight}");
  await see("Chosen: O, T.");
  await user.keyboard("{Escape}{Home} {ArrowDown}{ArrowDown}{ArrowDown}{Enter}");
  await see('You found "owl".');
  await open();
  expect(textsOf('[data-found="true"] b')).toEqual(["OWL"]);
  expect(rings()).toEqual(["found"]);
  expect(square("a2").getAttribute("aria-label")).toBe("w, found");
});

test("two clicks find a word from either end, and a second click on the first letter calls it off", async () => {
  const user = await open();
  for (const name of ["b2", "b2", "e1", "a1"]) await user.click(square(name));
  await see('You found "otter".');
  for (const name of ["b2", "d2"]) await user.click(square(name));
  await see('"xyz" is not one of the words.');
  expect(rings()).toEqual(["found"]);
});

test("a hint marks a square and takes the cursor there, without naming the square", async () => {
  const user = await open();
  await user.click(await control("hint"));
  await see("starts");
  expect(screen.getByRole("status").textContent).toBe('A dotted circle shows where "hen" starts.');
  await expect.poll(() => screen.getByRole("grid").getAttribute("aria-activedescendant")).toBe("square-b3");
  expect(rings()).toEqual(["hinted"]);
});

test("with only clues a word shows once it is found, and giving up rings the others differently", async () => {
  const user = await open({ cluesOnly: true, clues: ["It clucks", "It swims", "It hoots"] });
  for (const name of ["b3", "d3"]) await user.click(square(name));
  expect(textsOf(".word-list [lang]")).toEqual(["HEN It clucks (3)", "It swims (5)", "It hoots (3)"]);
  await user.click(await control("give up"));
  await user.click(screen.getAllByText("give up").at(-1));
  await see("OTTER missed");
  expect(rings()).toEqual(["found", "missed", "missed"]);
});
