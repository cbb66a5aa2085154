import type { Labelled } from "@wordgames/core/messages";
import { askByLine, type PlayerOptions } from "@wordgames/node";
import type { Input } from "../input.ts";
import { ask, columns, fit, paint, print, printWhole } from "../screen/output.ts";
import { drawMessage } from "../screen/screen.ts";
import type { Ui } from "../ui.ts";

/** Where questions are put, and in what words. */
export interface Dialogue {
  readonly input: Input;
  readonly ui: Ui;
}

export function warn(text: string, ui: Ui): void {
  print(drawMessage({ tone: "warning", text }, ui));
}

/** The options of a run whose questions are answered through `input`, which reads all that is typed. */
export function askingThrough<Options extends PlayerOptions>(input: Input, options: Options): Options {
  return { ...options, ask: options.ask && askByLine((prompt) => ask(prompt, input), options) };
}

/** Keeps what was just printed in view until Enter is pressed. The lines of a pipe were not written for this. */
export async function waitForEnter({ input, ui }: Dialogue): Promise<void> {
  if (input.echoes && input.isEmpty && !input.isSpent) await ask(ui.texts.menu.goOn, input, { above: [""] });
}

/** A wait takes a blank line and its prompt, and one more line is kept for the page before. */
const WAITING_ROWS = 3;

/** Prints as much as the terminal holds, and waits before it prints more. */
export async function printPages(lines: readonly string[], dialogue: Dialogue): Promise<void> {
  const shown = fit(lines);
  const room = Math.max(WAITING_ROWS, (process.stdout.rows || Number.POSITIVE_INFINITY) - WAITING_ROWS);
  for (let from = 0; from < shown.length; from += room) {
    if (from > 0) await waitForEnter(dialogue);
    printWhole(shown.slice(from, from + room));
  }
}

/** An item is chosen by its place in the list, unless it has a number of its own. */
export type Numbered = Labelled & { readonly key?: string };

export interface Choosing<Item> {
  readonly question?: (count: number) => string;
  readonly usual?: Item;
}

const keysOf = (items: readonly Numbered[]): string[] => items.map(({ key }, at) => key ?? String(at + 1));

export function numbered(items: readonly Numbered[]): string[] {
  const keys = keysOf(items);
  const width = keys.reduce((most, { length }) => Math.max(most, length), 0);
  return columns(items.map(({ label, summary }, at) => [`${keys[at]?.padStart(width)}.`, label, summary]));
}

function findItem<Item extends Numbered>(answer: string, items: readonly Item[]): Item | undefined {
  if (/^\d+$/.test(answer)) return items[keysOf(items).indexOf(String(Number(answer)))];
  const whole = items.filter(({ label }) => label.toLowerCase() === answer);
  const begun = items.filter(({ label }) => answer !== "" && ` ${label.toLowerCase()}`.includes(` ${answer}`));
  return [whole, begun].find((named) => named.length === 1)?.[0];
}

export const isLeaving = (answer: string): boolean => ["q", "quit", "/quit"].includes(answer.toLowerCase());

/** Takes a number or the start of a label, and Enter alone for any `usual` item. Gives undefined for `q` and at end of input. */
export async function choose<Item extends Numbered>(
  title: string,
  items: readonly Item[],
  { input, ui }: Dialogue,
  { question = ui.texts.menu.chooseOrBack, usual }: Choosing<Item> = {},
): Promise<Item | undefined> {
  print(["", paint("bold", title), ...numbered(items), ""]);
  for (;;) {
    const answer = (await ask(question(Math.max(...keysOf(items).map(Number))), input))?.trim().toLowerCase();
    if (answer === undefined || isLeaving(answer)) return undefined;
    const chosen = answer === "" ? usual : findItem(answer, items);
    if (chosen) return chosen;
    warn(ui.texts.menu.notOffered, ui);
  }
}
