// What every command is made with.
import type { Command, Option } from "commander";
import type { CoachRequest, PlayerOptions, ReviewRequest } from "../play/request.ts";
import { withSettings } from "../settings/settings.ts";
import type { Handler } from "./front-end.ts";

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
  const { options, notes } = await withSettings({ ...Object.fromEntries(flags), ...fromArguments } as Options);
  return handler(options, notes);
}
