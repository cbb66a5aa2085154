import type { Labelled } from "@wordgames/core/messages";
import type { Input } from "../input.ts";
import { ask, columns, paint, print } from "../screen/output.ts";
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

export function numbered(items: readonly Labelled[]): string[] {
  const width = String(items.length).length;
  return columns(items.map(({ label, summary }, at) => [`${String(at + 1).padStart(width)}.`, label, summary]));
}

function findItem<Item extends Labelled>(answer: string, items: readonly Item[]): Item | undefined {
  if (/^\d+$/.test(answer)) return items[Number(answer) - 1];
  const whole = items.filter(({ label }) => label.toLowerCase() === answer);
  const begun = items.filter(({ label }) => answer !== "" && ` ${label.toLowerCase()}`.includes(` ${answer}`));
  return [whole, begun].find((named) => named.length === 1)?.[0];
}

/** Takes a number or the start of a label, and Enter alone for any `usual` item. Gives undefined for `q` and at end of input. */
export async function choose<Item extends Labelled>(
  title: string,
  items: readonly Item[],
  { input, ui }: Dialogue,
  { question = ui.texts.menu.chooseOrBack, usual }: { question?: (count: number) => string; usual?: Item } = {},
): Promise<Item | undefined> {
  print(["", paint("bold", title), ...numbered(items), ""]);
  for (;;) {
    const answer = (await ask(question(items.length), input))?.trim().toLowerCase();
    if (answer === undefined || ["q", "quit", "/quit"].includes(answer)) return undefined;
    const chosen = answer === "" ? usual : findItem(answer, items);
    if (chosen) return chosen;
    warn(ui.texts.menu.notOffered, ui);
  }
}
