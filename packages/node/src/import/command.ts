import { type Command, Option } from "commander";
import { addExamples, run } from "../cli/declare.ts";
import { playerName, uiLangOption } from "../cli/options.ts";

export function addImportCommand(program: Command): void {
  const command = program
    .command("import")
    .description("Add the finished games of other data folders, a browser or result codes to this one")
    .argument("<path...>", "a data folder, a folder of them, an export of the web app, or a file with result codes")
    .addOption(new Option("--as <name>", "give all of the games to this player").argParser(playerName))
    .option("--dry-run", "say what would be added, and add nothing")
    .option("--json", "print JSON, for programs")
    .addOption(uiLangOption())
    .action(async (paths: string[]) => {
      const { runImport } = await import("./run.ts");
      await run((request) => runImport(paths, request), command);
    });
  addExamples(command, program.name(), [
    ["import class", "every pupil's folder inside the folder class"],
    ["import from-sam --as Sam", "a pupil who played without a name"],
    ["import responses.csv", "the result codes in a form's export"],
  ]);
}
