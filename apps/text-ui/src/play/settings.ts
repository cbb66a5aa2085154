import { changeSettings, loadEveryLanguage, type MenuOptions, settingsMenu } from "@wordgames/node";
import type { Input } from "../input.ts";
import { columns, printNotes } from "../screen/output.ts";
import { uiFor } from "../ui.ts";
import { choose } from "./choose.ts";

/** The settings screen. A setting with two values changes as soon as it is chosen. Gives the options that now hold. */
export async function askSettings(given: MenuOptions, input: Input): Promise<MenuOptions> {
  await loadEveryLanguage();
  for (let options = given; ; ) {
    const dialogue = { input, ui: uiFor(options) };
    const rows = settingsMenu(options);
    const summaries = columns(rows.map(({ choices, chosen, summary }) => [choices[chosen]?.label ?? "", summary]));
    const items = rows.map((row, at) => ({ ...row, summary: summaries[at]?.trim() ?? "" }));
    const row = await choose(dialogue.ui.messages.menu.settings.label, items, dialogue);
    if (row === undefined) return options;
    const choices = row.choices.map((choice) => ({ ...choice, summary: "" }));
    const choice = choices.length === 2 ? choices[1 - row.chosen] : await choose(row.label, choices, dialogue);
    if (choice === undefined) continue;
    const settled = changeSettings(options, choice.change);
    printNotes(settled.notes);
    options = settled.options;
  }
}
