import { NothingDue, PlayerError, UsageError } from "@wordgames/application";
import { printable } from "@wordgames/core/words";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { openStores } from "../app.ts";
import { EXIT_CODES } from "../exit-codes.ts";
import { asPluginError, pluginPaths } from "../plugins.ts";
import { reportUnsaved } from "../store/report-unsaved.ts";
import { addCommands } from "./commands.ts";
import type { FrontEnd } from "./front-end.ts";

function safeLines(text: string): string {
  return text
    .split("\n")
    .map((line) => printable(line, 1000))
    .join("\n");
}

function reportError(error: unknown): void {
  const message = error instanceof Error ? error.message : String(error);
  // A game that gives a wrong value fails in our code, where nothing shows that it was the cause.
  const suspects = pluginPaths().map((path) => `The fault may be in the plugin "${path}".`);
  const lines = error instanceof PlayerError ? [`error: ${message}`] : [`unexpected error: ${message}`, ...suspects];
  process.stderr.write(`${safeLines(lines.join("\n"))}\n`);
  process.exitCode = error instanceof UsageError ? EXIT_CODES.usage : EXIT_CODES.data;
}

/** Runs the command line, and turns every failure into a message and an exit code. */
export async function runProgram(app: FrontEnd): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader that has gone, as with `| head`, is no fault of ours.
    stream.on("error", ({ code }: NodeJS.ErrnoException) => process.exit(code === "EPIPE" ? 0 : EXIT_CODES.data));
  }
  process.once("exit", () => openStores.forEach(reportUnsaved));
  const program = new Command(app.name)
    .description(app.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    // Commander repeats what was typed, which may hold anything.
    .configureOutput({ outputError: (text, write) => write(safeLines(text)) });
  try {
    await addCommands(program, app, process.argv.slice(2));
    await program.parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.usage;
      return;
    }
    if (error instanceof NothingDue) {
      process.stdout.write(`${safeLines(error.message)}\n`);
      return;
    }
    reportError(asPluginError(error) ?? error);
  }
}
