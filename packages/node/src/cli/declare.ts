// What every command is made with.
import { meetPlayer } from "@wordgames/application";
import type { Command, Option } from "commander";
import { appFor } from "../app.ts";
import type { CoachRequest, PlayerOptions, ReviewRequest } from "../play/request.ts";
import { withSettings } from "../settings/settings.ts";
import { askOnTerminal } from "../yes-or-no.ts";
import type { FrontEnd, Handler } from "./front-end.ts";
import { uiLangOption } from "./options.ts";

export type Example = readonly [words: string, meaning: string];

const programOf = (command: Command): Command => (command.parent ? programOf(command.parent) : command);

/** Gives a command its options, and help that leads with examples. */
export function declare(command: Command, options: readonly Option[], examples: readonly Example[]): Command {
  for (const option of options) command.addOption(option);
  const width = Math.max(...examples.map(([words]) => words.length));
  const lines = examples.map(
    ([words, meaning]) => `  ${programOf(command).name()} ${words.padEnd(width)}   ${meaning}`,
  );
  return command.addHelpText("before", `Examples:\n${lines.join("\n")}\n`);
}

/** Calls a front end with what the arguments came to, the flags that were given, and under them the settings. */
export async function run<Options extends PlayerOptions>(
  handler: Handler<Options>,
  command: Command,
  fromArguments: Partial<CoachRequest & ReviewRequest> = {},
): Promise<void> {
  const flags = Object.entries(command.opts()).filter(([name]) => command.getOptionValueSource(name) !== "default");
  const given = { ...Object.fromEntries(flags), ...fromArguments } as Options;
  const { options: settled, notes } = await withSettings(given);
  const options = { ...settled, ask: askOnTerminal(settled) };
  if (given.player !== undefined) await meetPlayer(appFor(options), given.player);
  return handler(options, notes);
}

/** A command's own options, and then those that every command of this front end has. */
export function withShared(app: FrontEnd, ...options: Option[]): Option[] {
  const shared = [uiLangOption(), ...app.options()];
  return [...options, ...shared.filter(({ long }) => !options.some((own) => own.long === long))];
}
