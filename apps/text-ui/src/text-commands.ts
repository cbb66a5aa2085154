// The commands that only the text UI has.
import { DIRECTIONS } from "@wordgames/application/rules";
import { KIND_NAMES, MAX_COPIES } from "@wordgames/application/worksheets/request";
import { bundledGames } from "@wordgames/core";
import { FIGURES } from "@wordgames/core/menu";
import {
  coachedGameArgument,
  declare,
  jsonOption,
  langOption,
  uiLangOption,
  wholeNumber,
  wholeNumberUpTo,
  wordFileOptions,
} from "@wordgames/node";
import { Argument, type Command, Option } from "commander";

function addPage(program: Command): void {
  const command = program
    .command("page")
    .description("Write one HTML file that plays a list offline, for pupils")
    .addArgument(new Argument("<game>").choices(bundledGames.map(({ name }) => name)))
    .requiredOption("--words <file>", "the list: text, CSV, xlsx, docx, JSON and more")
    .requiredOption("--out <file>", "the page to write, ending in .html, or in .zip with --scorm")
    .option("--scorm", "write a SCORM 1.2 package, for a learning platform such as Moodle")
    .option("--name <name>", "what pupils see the list called (default: its file or group)")
    .option("--length <n>", "play only the words of this length", wholeNumber)
    .option("--hard", "play Tiles in hard mode")
    .option("--real-words", "in Tiles, refuse guesses that are not in the dictionary")
    .option("--strict", "in Spell, count every mistake, even a capital letter or a different word")
    .option("--dictation", "in Spell, only say each word, and show no clue")
    .addOption(new Option("--directions <level>", "in Word Search, which ways the words run").choices(DIRECTIONS))
    .option("--clues", "in Word Search, list only the clues, and not the words")
    .addOption(
      new Option("--figure <figure>", "the picture that wrong guesses draw").choices(FIGURES).default("snowman"),
    )
    .action(async (game, request) => (await import("./page/command.ts")).writePage(game, request));
  const options = [langOption(), uiLangOption(), ...wordFileOptions()];
  declare(command, options, [
    ["page spell --words week3.docx --out week3.html", "a spelling test"],
    ["page crossword --words week3.docx --out week3.html", "each pupil gets a grid of their own"],
    ["page hangman --words mots.csv --lang fr --out mots.html", "a French list"],
    ["page spell --words week3.docx --scorm --out week3.zip", "for a learning platform"],
  ]);
}

function addSheet(program: Command): void {
  const command = program
    .command("sheet")
    .description("Write puzzles or a spelling test to print, with their answers")
    .addArgument(new Argument("<kind>").choices(KIND_NAMES))
    .option("--words <file>", "the list: text, CSV, xlsx, docx, JSON and more")
    .addOption(new Option("--theme <name>", "a built-in theme instead").conflicts("words"))
    .option("--out <file>", "the page to write, ending in .html (default: only show the layout)")
    .option("--name <name>", "the title (default: the list's file or group)")
    .option("--copies <n>", `make this many different sheets, up to ${MAX_COPIES}`, wholeNumberUpTo(MAX_COPIES))
    .option("--seed <text>", "get the same sheets every time")
    .option("--bank", "in a crossword or a scramble, list the words to choose from")
    .option("--clues", "in a search, list clues instead of words; in a scramble, add them")
    .addOption(
      new Option("--directions <level>", "which ways a search's words run").choices(["easy", "normal", "hard"]),
    )
    .option("--lower-case", "use small letters in a puzzle, instead of capitals")
    .action(async (kind, request) => (await import("./sheet/command.ts")).runSheet(kind, request));
  const options = [langOption(), uiLangOption(), jsonOption(), ...wordFileOptions()];
  declare(command, options, [
    ["sheet crossword --words week3.docx --out week3.html", "open it, and print"],
    ["sheet search --theme kitchen --copies 4 --out s.html", "four different grids"],
  ]);
}

function addWords(program: Command): void {
  const words = program.command("words").description("Check or save a word file, or list the built-in themes");
  declare(
    words,
    [],
    [
      ["words check list.csv", "see how a file is read"],
      ["words save list.docx --out clean.csv", "keep it as it is read"],
      ["words themes", "list the themes"],
    ],
  );
  const check = words
    .command("check")
    .description("Show how a word file is read, what is doubtful and what is skipped")
    .argument("<file>")
    .action(async (path, options) => (await import("./words/check.ts")).runWordsCheck(path, options));
  const options = () => [langOption(), uiLangOption(), jsonOption(), ...wordFileOptions()];
  declare(check, options(), [["words check liste.txt --lang fr", "a French list"]]);
  const save = words
    .command("save")
    .description("Write a list as it is read, in a form that always reads back the same")
    .argument("<file>")
    .requiredOption("--out <file>", "the file to write, ending in .csv")
    .option("--yes", "replace that file if it exists, without asking")
    .action(async (path, flags) => (await import("./words/save.ts")).runWordsSave(path, flags));
  declare(save, options(), [
    ["words save week3.docx --out week3.csv", "to correct in a spreadsheet"],
    ["words save a.xlsx --word-column 2 --out a.csv", "keep a choice of columns"],
  ]);
  const themes = words
    .command("themes")
    .description("List the built-in themes")
    .action(async (options) => (await import("./words/themes.ts")).showThemes(options));
  declare(themes, [langOption(), jsonOption()], [["words themes", "the names that --theme takes"]]);
}

function addSelfplay(program: Command): void {
  const command = program
    .command("selfplay")
    .description("Let the coach play every word of a list")
    .addArgument(coachedGameArgument("<game>"))
    .option("--words <file>", "the words to play (default: the built-in words)")
    .option("--guesses <file>", "the words that may be guessed")
    .option("--opener <word>", "always guess this first")
    .option("--hard", "play Tiles in hard mode")
    .addOption(new Option("--effort <effort>", "how hard to think").choices(["quick", "best"]).default("quick"))
    .action(async (game, flags) => (await import("./selfplay/command.ts")).selfplayCommand(game, flags));
  const options = [langOption(), jsonOption(), ...wordFileOptions()];
  declare(command, options, [
    ["selfplay hangman", "the built-in words"],
    ["selfplay tiles --hard", "every guess uses the letters found"],
    ["selfplay tiles --words list.txt --effort best", "your own, with a deeper search"],
  ]);
}

export function addTextCommands(program: Command): void {
  addPage(program);
  addSheet(program);
  addWords(program);
  addSelfplay(program);
}
