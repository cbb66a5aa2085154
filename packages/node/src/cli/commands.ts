// The commands that both front ends have, and their help.
import { bundledGames, type GameDefinition } from "@wordgames/core";
import { printable } from "@wordgames/core/words";
import { type Command, Option } from "commander";
import { UsageError } from "../errors.ts";
import { addImportCommand } from "../import/command.ts";
import type { FrontEnd } from "./front-end.ts";
import { didYouMean } from "./nearest.ts";
import { menuOptions, playerOption, playOptions } from "./options.ts";

type Example = readonly [words: string, meaning: string];

const EXAMPLES: readonly Example[] = [
  ["", "choose from a menu"],
  ["hangman --theme kitchen", "Hangman, with kitchen words"],
  ["learndle --fair", "a Learndle that can always be solved"],
  ["tiles --daily", "today's puzzle"],
  ["guess --words list.txt", "play your own words"],
];

/** Help that leads with examples. */
export function addExamples(command: Command, name: string, examples: readonly Example[]): Command {
  const width = Math.max(...examples.map(([words]) => words.length));
  const lines = examples.map(([words, meaning]) => `  ${name} ${words.padEnd(width)}   ${meaning}`);
  return command.addHelpText("before", `Examples:\n${lines.join("\n")}\n`);
}

/** The options given before a command's name count as if they were given after it. */
function forwardOptions(program: Command, command: Command): void {
  for (const option of program.options) {
    const name = option.attributeName();
    if (program.getOptionValueSource(name) !== "cli") continue;
    const takers = [command, ...command.commands].filter((each) =>
      each.options.some(({ long }) => long === option.long),
    );
    if (takers.length === 0) throw new UsageError(`The command "${command.name()}" has no option ${option.long}.`);
    for (const taker of takers) taker.setOptionValueWithSource(name, program.getOptionValue(name), "cli");
  }
}

function declare<Own extends object>(
  command: Command,
  app: FrontEnd<Own>,
  options: Option[],
  examples: readonly Example[],
): Command {
  for (const option of options) command.addOption(option);
  app.configure?.(command);
  return addExamples(command, app.name, examples);
}

function addGame<Own extends object>(program: Command, app: FrontEnd<Own>, definition: GameDefinition): void {
  const { name: game, title, summary } = definition;
  const command = program.command(game).description(summary);
  app.configurePlay?.(command);
  declare(command, app, playOptions(definition), [
    [game, `play ${title}`],
    ...(definition.hasDaily ? [[`${game} --daily`, "today's puzzle"] as const] : []),
    [`${game} --words list.txt`, "play your own words"],
  ]).action((options) => app.play({ ...options, game }));
}

function addSavedGameCommands<Own extends object>(program: Command, app: FrontEnd<Own>): void {
  const resume = program.command("resume").description("Continue your latest unfinished game");
  declare(resume, app, [playerOption()], [["resume --player ann", "ann's game"]]).action(app.resume);

  const review = program.command("review").description("Go through your latest finished game with the coach");
  declare(review, app, [playerOption()], [["review", "your last game"]]).action(app.review);

  const stats = program.command("stats").description("Show wins, streaks and the words most often missed");
  const options = [
    playerOption(),
    new Option("--all", "every player").conflicts("player"),
    new Option("--csv", "a row for each game, for a spreadsheet").conflicts("json"),
    new Option("--out <file>", "write the rows of --csv to this file").implies({ csv: true }).conflicts("json"),
  ];
  declare(stats, app, options, [
    ["stats --player ann", "one player"],
    ["stats --all --csv --out class.csv", "a whole class"],
  ]).action(app.stats);
}

function addMenu<Own extends object>(program: Command, app: FrontEnd<Own>): void {
  declare(program, app, menuOptions(), EXAMPLES)
    .hook("preSubcommand", forwardOptions)
    // Here an extra word is a mistyped command. Commands added after this would inherit the setting.
    .allowExcessArguments()
    .action((options) => {
      const [typed] = program.args;
      if (typed === undefined) return app.menu(options);
      const names = program.commands.map((command) => command.name());
      const problem = `There is no command "${printable(typed, 40)}".${didYouMean(typed, names)}`;
      throw new UsageError(`${problem} To see them all: ${app.name} --help`);
    });
}

export function addCommands<Own extends object>(program: Command, app: FrontEnd<Own>): void {
  for (const game of bundledGames) addGame(program, app, game);
  addSavedGameCommands(program, app);
  addImportCommand(program);
  app.extend?.(program);
  addMenu(program, app);
}
