// What every shared command is made with.
import type { Command, Option } from "commander";
import type { CoachRequest, PlayerOptions, ReviewRequest } from "../play/request.ts";
import { withSettings } from "../settings/settings.ts";
import type { FrontEnd, Handler } from "./front-end.ts";
import { uiLangOption } from "./options.ts";

export type Example = readonly [words: string, meaning: string];

/** Help that leads with examples. */
export function addExamples(command: Command, name: string, examples: readonly Example[]): Command {
  const width = Math.max(...examples.map(([words]) => words.length));
  const lines = examples.map(([words, meaning]) => `  ${name} ${words.padEnd(width)}   ${meaning}`);
  return command.addHelpText("before", `Examples:\n${lines.join("\n")}\n`);
}

export function declare<Own extends object>(
  command: Command,
  app: FrontEnd<Own>,
  options: Option[],
  examples: readonly Example[],
): Command {
  for (const option of [...options, uiLangOption()]) command.addOption(option);
  app.configure?.(command);
  return addExamples(command, app.name, examples);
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
