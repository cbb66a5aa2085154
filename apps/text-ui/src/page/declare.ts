import { bundledGames } from "@wordgames/core";
import { FIGURES } from "@wordgames/core/menu";
import { addExamples, langOption, uiLangOption, wholeNumber, wordFileOptions } from "@wordgames/node";
import { Argument, type Command, Option } from "commander";

export function addPageCommand(program: Command): void {
  const command = program
    .command("page")
    .description("Write one HTML file that plays a list offline, for pupils")
    .addArgument(new Argument("<game>").choices(bundledGames.map(({ name }) => name)))
    .requiredOption("--words <file>", "the list: text, CSV, xlsx, docx, JSON and more")
    .requiredOption("--out <file>", "the page to write, ending in .html")
    .option("--name <name>", "what pupils see the list called (default: its file or group)")
    .option("--length <n>", "play only the words of this length", wholeNumber)
    .option("--hard", "play Tiles in hard mode")
    .addOption(new Option("--figure <figure>", "what wrong guesses draw").choices(FIGURES).default("snowman"))
    .addOption(langOption())
    .addOption(uiLangOption())
    .action(async (game, request) => (await import("./command.ts")).writePage(game, request));
  for (const option of wordFileOptions()) command.addOption(option);
  addExamples(command, program.name(), [
    ["page spell --words week3.docx --out week3.html", "a spelling test"],
    ["page hangman --words mots.csv --lang fr --out mots.html", "a French list"],
  ]);
}
