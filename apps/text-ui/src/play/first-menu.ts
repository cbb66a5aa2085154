import { setTimeout } from "node:timers/promises";
import type { Labelled } from "@wordgames/core/messages";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { displayWidth, type MenuEntry, type MenuOptions, menuEntries, openStore } from "@wordgames/node";
import { takesEscapes } from "../screen/output.ts";
import { choose, type Dialogue, numbered } from "./choose.ts";

const MORE = ["practise", "history", "coach", "report", "settings"] as const;
/** So many games are read in a moment that nobody notices. */
const FEW_GAMES = 300;

export type Entry = MenuEntry<(typeof MORE)[number]> | (Labelled & { readonly kind: "more" });

function entriesOf(options: MenuOptions, { ui }: Dialogue, practiceSummary?: string): Entry[] {
  const entries: Entry[] = menuEntries(options, MORE, practiceSummary);
  const afterGames = entries.findIndex(({ kind }) => kind !== "game");
  return entries.toSpliced(afterGames, 0, { kind: "more", ...ui.texts.menu.moreWays });
}

async function countDue(options: MenuOptions): Promise<string | undefined> {
  return (await import("@wordgames/node/practice")).practiceSummary(options);
}

/** Writes the menu again over itself, with the count, unless a line has been typed and the screen has moved on. */
async function fillInDue(options: MenuOptions, dialogue: Dialogue): Promise<void> {
  const { input } = dialogue;
  const linesBefore = input.linesReceived;
  const lines = numbered(entriesOf(options, dialogue, await countDue(options)));
  // Lets a line that was typed during the count come in.
  await setTimeout(1);
  const { columns, rows } = process.stdout;
  const isInView = lines.length + 2 <= rows && lines.every((line) => displayWidth(line) < columns);
  if (!isInView || input.linesReceived > linesBefore) return;
  process.stdout.write(`\x1b7\x1b[${lines.length + 1}A\r${lines.join("\x1b[K\n")}\x1b[K\x1b8`);
}

/** The count of words to practise needs all of a player's games. If they are many, the menu does not wait for it. */
export async function chooseEntry(options: MenuOptions, dialogue: Dialogue): Promise<Entry | undefined> {
  const games = openStore().countFinished(options.player ?? DEFAULT_PLAYER_NAME, FEW_GAMES + 1);
  const summary = games > 0 && games <= FEW_GAMES ? await countDue(options) : undefined;
  const mayFillIn = games > FEW_GAMES && takesEscapes() && dialogue.input.echoes && dialogue.input.isEmpty;
  const chosen = choose(
    "wordgames",
    entriesOf(options, dialogue, summary),
    dialogue,
    dialogue.ui.texts.menu.chooseOrQuit,
  );
  if (mayFillIn) await fillInDue(options, dialogue);
  return chosen;
}
