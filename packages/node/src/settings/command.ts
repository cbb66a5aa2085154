// `settings [NAME [VALUE]]`, which prints alike in both front ends.

import { choosePlayer, UsageError } from "@wordgames/application";
import { readSetting } from "@wordgames/core/menu";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { LANGUAGES } from "@wordgames/languages";
import { appFor } from "../app.ts";
import { messagesFor } from "../languages.ts";
import { columns, print, printJson, printNotes } from "../output.ts";
import type { PlayerOptions } from "../play/request.ts";
import { terminalRows } from "./settings.ts";
import { readSettings, saveSettings } from "./settings-file.ts";

export async function runSettings(
  name: string | undefined,
  value: string | undefined,
  options: PlayerOptions,
): Promise<void> {
  const messages = messagesFor(options);
  const names = ["player", ...terminalRows({}, options).map((row) => row.name)];
  if (name !== undefined && !names.includes(name)) throw new UsageError(messages.settings.notASetting(name, names));
  if (name !== undefined && value !== undefined) {
    const read = readSetting(name, value, { languages: LANGUAGES, messages });
    if ("problem" in read) throw new UsageError(read.problem);
    const app = appFor(options);
    if (read.change.player !== undefined) await choosePlayer(app, read.change.player);
    // Unlike a menu, this command fails if the change cannot be kept.
    printNotes([...saveSettings(read.change, options), ...app.store.takeProblems()]);
  }
  const { settings, notes } = readSettings(options);
  const { player = DEFAULT_PLAYER_NAME } = settings;
  const rows = terminalRows(settings, options).flatMap(({ name, choices, chosen, summary }) => {
    const choice = choices[chosen];
    return choice ? { name, typed: choice.text, value: choice.change[name] ?? choice.text, summary } : [];
  });
  const playerRow = { name: "player", typed: player, value: player, summary: messages.settings.names.player.summary };
  const wanted = [playerRow, ...rows].filter((each) => name === undefined || each.name === name);
  printNotes(notes);
  if (options.json) printJson({ settings: Object.fromEntries(wanted.map((each) => [each.name, each.value])) });
  else print(columns(wanted.map((each) => [each.name, each.typed, each.summary])));
}
