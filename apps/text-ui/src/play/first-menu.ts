import { setTimeout } from "node:timers/promises";
import { firstMenu, gameToContinue, playerOf, type SavedGame } from "@wordgames/application";
import type { MenuEntry } from "@wordgames/core/menu";
import type { Labelled } from "@wordgames/core/messages";
import { appFor, displayWidth, type MenuOptions } from "@wordgames/node";
import { takesEscapes } from "../screen/output.ts";
import { choose, type Dialogue, numbered } from "./choose.ts";

/** So many games are read in a moment that nobody notices. */
const FEW_GAMES = 300;

export type Entry = MenuEntry | (Labelled & { readonly kind: "more" });

function entriesOf(options: MenuOptions, saved: SavedGame | undefined, { ui }: Dialogue, due?: string): Entry[] {
  const entries: Entry[] = firstMenu(appFor(options), saved, due);
  const afterGames = entries.findIndex(({ kind }) => kind !== "game");
  return entries.toSpliced(afterGames, 0, { kind: "more", ...ui.texts.menu.moreWays });
}

async function countDue(options: MenuOptions): Promise<string | undefined> {
  return (await import("@wordgames/node/practice")).practiceSummary(options);
}

/** Writes the menu again over itself, with the count, unless a line has been typed and the screen has moved on. */
async function fillInDue(options: MenuOptions, saved: SavedGame | undefined, dialogue: Dialogue): Promise<void> {
  const { input } = dialogue;
  const linesBefore = input.linesReceived;
  const lines = numbered(entriesOf(options, saved, dialogue, await countDue(options)));
  // Lets a line that was typed during the count come in.
  await setTimeout(1);
  const { columns, rows } = process.stdout;
  const isInView = lines.length + 2 <= rows && lines.every((line) => displayWidth(line) < columns);
  if (!isInView || input.linesReceived > linesBefore) return;
  process.stdout.write(`\x1b7\x1b[${lines.length + 1}A\r${lines.join("\x1b[K\n")}\x1b[K\x1b8`);
}

/** The count of words to practise needs all of a player's games. If they are many, the menu does not wait for it. */
export async function chooseEntry(options: MenuOptions, dialogue: Dialogue): Promise<Entry | undefined> {
  const app = appFor(options);
  const saved = await gameToContinue(app);
  const games = await app.store.countFinished(playerOf(app), FEW_GAMES + 1);
  const summary = games > 0 && games <= FEW_GAMES ? await countDue(options) : undefined;
  const mayFillIn = games > FEW_GAMES && takesEscapes() && dialogue.input.echoes && dialogue.input.isEmpty;
  const chosen = choose("wordgames", entriesOf(options, saved, dialogue, summary), dialogue, {
    question: dialogue.ui.texts.menu.chooseOrQuit,
  });
  if (mayFillIn) await fillInDue(options, saved, dialogue);
  return chosen;
}
