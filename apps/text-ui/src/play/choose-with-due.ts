// A menu that tells how many words are due. The count needs all of a player's games, so with many it does not wait.
import { setTimeout } from "node:timers/promises";
import { type Due, playerOf } from "@wordgames/application";
import { appFor, type MenuOptions } from "@wordgames/node";
import { fit, takesEscapes } from "../screen/output.ts";
import { type Choosing, choose, type Dialogue, type Numbered, numbered } from "./choose.ts";

/** So many games are read in a moment that nobody notices. */
const FEW_GAMES = 300;
/** In a narrower terminal the prompt may take two lines, and the menu would be written in the wrong place. */
const NARROWEST = 50;

async function countDue(options: MenuOptions): Promise<Due | undefined> {
  return (await import("@wordgames/node/practice")).countDue(options);
}

/** Writes the menu again over itself, with the count, unless a line has been typed and the screen has moved on. */
async function fillInDue(itemsOf: (due?: Due) => Numbered[], options: MenuOptions, { input }: Dialogue): Promise<void> {
  const linesBefore = input.linesReceived;
  const lines = fit(numbered(itemsOf(await countDue(options))));
  // Lets a line that was typed during the count come in.
  await setTimeout(1);
  const isInPlace = lines.length === fit(numbered(itemsOf())).length && lines.length + 2 <= process.stdout.rows;
  if (!isInPlace || process.stdout.columns < NARROWEST || input.linesReceived > linesBefore) return;
  process.stdout.write(`\x1b7\x1b[${lines.length + 1}A\r${lines.join("\x1b[K\n")}\x1b[K\x1b8`);
}

export async function chooseWithDue<Item extends Numbered>(
  title: string,
  itemsOf: (due?: Due) => Item[],
  options: MenuOptions,
  dialogue: Dialogue,
  { question, isFirstUsual }: Pick<Choosing<Item>, "question"> & { readonly isFirstUsual?: boolean } = {},
): Promise<Item | undefined> {
  const app = appFor(options);
  const games = await app.store.countFinished(playerOf(app), FEW_GAMES + 1);
  const due = games > 0 && games <= FEW_GAMES ? await countDue(options) : undefined;
  const mayFillIn = games > FEW_GAMES && takesEscapes() && dialogue.input.echoes && dialogue.input.isEmpty;
  const items = itemsOf(due);
  const chosen = choose(title, items, dialogue, { question, usual: isFirstUsual ? items[0] : undefined });
  if (mayFillIn) await fillInDue(itemsOf, options, dialogue);
  return chosen;
}
