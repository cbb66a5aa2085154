// The commands that only the text UI has.
import { requirePack } from "@wordgames/application";
import { bundledGames, gameNamed } from "@wordgames/core";
import {
  addExamples,
  appFor,
  type FileChoices,
  fileChoices,
  langOption,
  readWordFile,
  startNotes,
  uiLangOption,
  type WordFile,
  wordFileOptions,
} from "@wordgames/node";
import { Argument, type Command, Option } from "commander";
import { addPageCommand } from "./page/declare.ts";
import { printNotes } from "./screen/output.ts";

interface SelfplayOptions extends FileChoices {
  readonly words?: string;
  readonly guesses?: string;
  readonly opener?: string;
  readonly hard?: boolean;
  readonly effort: "quick" | "best";
  readonly lang?: string;
  readonly json?: boolean;
}

const jsonOption = (): Option => new Option("--json", "print JSON, for programs");

async function selfplay(game: string, options: SelfplayOptions): Promise<void> {
  const read = async (path: string, lang: string | undefined, how: FileChoices): Promise<WordFile> => {
    const file = await readWordFile(path, { lang, ...how });
    printNotes(startNotes(file, path));
    return file;
  };
  const choices = fileChoices(options);
  const file = options.words === undefined ? undefined : await read(options.words, options.lang, choices);
  const guessFile =
    options.guesses === undefined
      ? undefined
      : await read(options.guesses, file?.lang ?? options.lang, { phrases: choices.phrases });
  const length = gameNamed(game).lengths?.usual;
  const pack = file ? undefined : await requirePack(appFor(options), options.lang, { dictionaries: "all" });
  const { runSelfplay } = await import("./selfplay/command.ts");
  const bundled = (): string[] =>
    pack?.answers("normal").filter((word) => length === undefined || word.length === length) ?? [];
  runSelfplay({
    game,
    words: file ?? bundled(),
    guesses: guessFile?.words ?? (length ? pack?.dictionary(length) : undefined),
    opener: options.opener,
    hard: options.hard,
    effort: options.effort,
    lang: file?.lang ?? options.lang,
    ownLetters: pack?.ownLetters,
    json: options.json ?? false,
  });
}

export function addTextCommands(program: Command): void {
  addPageCommand(program);
  const words = program.command("words").description("Check a word file, or list the bundled themes");
  addExamples(words, program.name(), [
    ["words check list.csv", "see how a file is read"],
    ["words themes", "list the themes"],
  ]);
  const check = words
    .command("check")
    .description("Show how a word file is read, and what is skipped")
    .argument("<file>")
    .addOption(langOption())
    .addOption(uiLangOption())
    .addOption(jsonOption())
    .action(async (path, options) => (await import("./words/check.ts")).runWordsCheck(path, options));
  for (const option of wordFileOptions()) check.addOption(option);
  addExamples(check, program.name(), [["words check liste.txt --lang fr", "a French list"]]);
  const themes = words
    .command("themes")
    .description("List the bundled themes")
    .addOption(langOption())
    .addOption(jsonOption())
    .action(async (options) => (await import("./words/themes.ts")).showThemes(options));
  addExamples(themes, program.name(), [["words themes", "the names that --theme takes"]]);

  const command = program
    .command("selfplay")
    .description("Let the coach play every word of a list")
    .addArgument(new Argument("<game>").choices(bundledGames.flatMap(({ name, feedback }) => (feedback ? name : []))))
    .option("--words <file>", "the words to play (default: the bundled words)")
    .option("--guesses <file>", "the words that may be guessed")
    .option("--opener <word>", "always guess this first")
    .option("--hard", "play Tiles in hard mode")
    .addOption(new Option("--effort <effort>", "how hard to think").choices(["quick", "best"]).default("quick"))
    .addOption(langOption())
    .addOption(jsonOption())
    .action(selfplay);
  for (const option of wordFileOptions()) command.addOption(option);
  addExamples(command, program.name(), [
    ["selfplay hangman", "the bundled words"],
    ["selfplay tiles --hard", "every guess uses the letters found"],
    ["selfplay tiles --words list.txt --effort best", "your own, with a deeper search"],
  ]);
}
