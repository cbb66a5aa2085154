// The commands that only the text UI has. Each loads its code when it is run.
import type { Command } from "commander";
import { showThemes } from "./words/themes.ts";

export function addTextCommands(program: Command): void {
  program.command("words").command("themes").option("--json", "print JSON, for programs").action(showThemes);
}
