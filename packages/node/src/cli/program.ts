import { GAMES, printable } from "@wordgames/core/internal";
import { Command, CommanderError, Option } from "commander";
import manifest from "../../package.json" with { type: "json" };
import { DataError, EXIT_CODES, UsageError } from "../errors.ts";
import type { MenuOptions, PlayerOptions, PlayRequest, StatsOptions } from "../play/request.ts";
import { didYouMean } from "./nearest.ts";
import { menuOptions, playerOption, playOptions } from "./options.ts";

type Handler<Options> = (options: Options) => void | Promise<void>;

/** A front end, as the command line sees it. `Own` holds the options that `configure` adds. */
export interface FrontEnd<Own extends object = object> {
  readonly name: string;
  readonly description: string;
  /** Called for the program and for each shared command, to add the front end's own options. */
  configure?(command: Command): void;
  /** Adds commands that only this front end has. */
  extend?(program: Command): void;
  readonly menu: Handler<MenuOptions & Own>;
  readonly play: Handler<PlayRequest & Own>;
  readonly resume: Handler<PlayerOptions & Own>;
  readonly review: Handler<PlayerOptions & Own>;
  readonly stats: Handler<StatsOptions & Own>;
}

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

function buildProgram<Own extends object>(app: FrontEnd<Own>): Command {
  const program = new Command(app.name)
    .description(app.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .helpCommand(true)
    .exitOverride()
    // Commander repeats what was typed, which may hold anything.
    .configureOutput({ outputError: (text, write) => write(safeLines(text)) })
    .hook("preSubcommand", forwardOptions);
  const declare = (command: Command, options: Option[], examples: readonly Example[]): Command => {
    for (const option of options) command.addOption(option);
    app.configure?.(command);
    return addExamples(command, app.name, examples);
  };
  const add = (name: string, description: string, options: Option[], examples: readonly Example[]): Command =>
    declare(program.command(name).description(description), options, examples);

  for (const { name: game, title, summary } of Object.values(GAMES)) {
    // Declaring the options of a game that is not named would only slow the start.
    add(game, summary, process.argv.includes(game) ? playOptions(game) : [], [
      [game, `play ${title}`],
      [`${game} --daily`, "today's puzzle"],
      [`${game} --words list.txt`, "play your own words"],
    ]).action((options) => app.play({ ...options, game }));
  }
  add(
    "resume",
    "Continue your latest unfinished game",
    [playerOption()],
    [["resume --player ann", "ann's game"]],
  ).action(app.resume);
  add(
    "review",
    "Go through your latest finished game with the coach",
    [playerOption()],
    [["review", "your last game"]],
  ).action(app.review);
  const statsOptions = [
    playerOption(),
    new Option("--all", "every player").conflicts("player"),
    new Option("--csv", "a row for each game, for a spreadsheet").conflicts("json"),
  ];
  add("stats", "Show wins, streaks and the words most often missed", statsOptions, [
    ["stats --player ann", "one player"],
    ["stats --all --csv > class.csv", "a whole class"],
  ]).action(app.stats);
  app.extend?.(program);

  // Set last, since commands inherit it: here an extra word is a mistyped command.
  declare(program, menuOptions(), EXAMPLES).allowExcessArguments();
  return program.action((options) => {
    const [typed] = program.args;
    if (typed === undefined) return app.menu(options);
    const nearest = didYouMean(
      typed,
      program.commands.map((command) => command.name()),
    );
    throw new UsageError(
      `There is no command "${printable(typed, 40)}".${nearest} To see them all: ${app.name} --help`,
    );
  });
}

function safeLines(text: string): string {
  return text
    .split("\n")
    .map((line) => printable(line, 1000))
    .join("\n");
}

/** Runs the command line, and turns every failure into a message and an exit code. */
export async function runProgram<Own extends object>(app: FrontEnd<Own>): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    // A reader that has gone, as with `| head`, is no fault of ours.
    stream.on("error", ({ code }: NodeJS.ErrnoException) => process.exit(code === "EPIPE" ? 0 : EXIT_CODES.data));
  }
  try {
    await buildProgram(app).parseAsync();
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_CODES.usage;
      return;
    }
    const isExpected = error instanceof UsageError || error instanceof DataError;
    const message = error instanceof Error ? error.message : String(error);
    process.stderr.write(`${isExpected ? "error" : "unexpected error"}: ${safeLines(message)}\n`);
    process.exitCode = error instanceof UsageError ? EXIT_CODES.usage : EXIT_CODES.data;
  }
}
