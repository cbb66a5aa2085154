// The commands that both front ends have, and their help.

import { PRACTICE, requirePack, requirePuzzle, UsageError } from "@wordgames/application";
import { bundledGames, type GameDefinition, gameNamed } from "@wordgames/core";
import { printable } from "@wordgames/core/words";
import { type Command, Option } from "commander";
import { appFor } from "../app.ts";
import { puzzleOfArguments } from "../coach/puzzle-so-far.ts";
import type { DailyOptions, MenuOptions, ReportRequest } from "../play/request.ts";
import { loadPlugins, ownGames, pluginError, pluginOf } from "../plugins.ts";
import { declare, type Example, run, withShared } from "./declare.ts";
import type { FrontEnd, Handler } from "./front-end.ts";
import { quoted } from "./messages.ts";
import { didYouMean } from "./nearest.ts";
import {
  checkDailyRules,
  coachedGameArgument,
  coachOptions,
  dailyOptions,
  figureOption,
  jsonOption,
  menuOptions,
  playerName,
  playerOption,
  playOptions,
  pluginOption,
  reportOptions,
  speakOption,
  uiLangOption,
  wholeNumber,
} from "./options.ts";
import { addPlayers } from "./players-command.ts";

const EXAMPLES: readonly Example[] = [
  ["", "choose from a menu"],
  ["hangman --theme kitchen", "Hangman, with kitchen words"],
  ["learndle --fair", "a Learndle you can always win"],
  ["daily", "today's puzzles"],
  ["guess --words list.txt", "play your own words"],
  ["hangman --lang es --ui-lang en", "Spanish words, English help"],
  ["spell --practise", "spell the words you missed"],
  ["spell --speak", "hear each word, and spell it"],
  ["coach tiles crane=-Y--G", "help with another game's puzzle"],
  ["settings figure snowman", "no gallows, from now on"],
];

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

/** A language with no words is refused at once, and not when a game has been chosen. */
function checkingLanguage<Options extends MenuOptions>(open: Handler<Options>): Handler<Options> {
  return async (options, notes) => {
    if (options.words === undefined && options.lang) await requirePack(appFor(options), options.lang);
    return open(options, notes);
  };
}

function addGame(program: Command, app: FrontEnd, definition: GameDefinition): void {
  const { name: game, title, summary } = definition;
  const command = program.command(game).description(summary);
  const plugin = pluginOf(game);
  const typed = plugin === undefined ? game : `${game} --plugin ${printable(quoted(plugin))}`;
  declare(command, withShared(app, ...(app.playOptions?.() ?? []), ...playOptions(definition)), [
    [typed, `play ${title}`],
    ...(definition.hasDaily ? [[`${typed} --daily`, "today's puzzle"] as const] : []),
    [`${typed} --words list.txt`, "play your own words"],
    [`${typed} --words list.txt --daily`, "today's puzzle from them"],
  ]).action(() => {
    checkDailyRules(command);
    return run(app.play, command, { game });
  });
}

function addOwnGame(program: Command, app: FrontEnd, game: GameDefinition): void {
  const taken = [...program.commands.map((command) => command.name()), "help"];
  if (taken.includes(game.name))
    throw pluginError(pluginOf(game.name) ?? "", `"${game.name}" is the name of a command.`);
  addGame(program, app, game);
}

/** The name of every option that takes the next argument as its value, in any command. */
function valueOptionsOf({ options, commands }: Command): string[] {
  return [
    ...options.filter(({ required }) => required).map((option) => option.name()),
    ...commands.flatMap(valueOptionsOf),
  ];
}

/** Every command takes the option, so that it can stand in an alias. `loadPlugins` has acted on it already. */
function allowPlugins(command: Command): void {
  command.addOption(pluginOption().hideHelp(command.parent !== null));
  command.commands.forEach(allowPlugins);
}

function addDaily(program: Command, app: FrontEnd): void {
  const command = program.command("daily").description("Show today's puzzles, and play those that are left");
  declare(command, withShared(app, ...dailyOptions()), [
    ["daily", "today's puzzles, one after another"],
    ["daily --archive", "a calendar of earlier days"],
  ]).action(async ({ json, words, theme }: DailyOptions & { theme?: string }) => {
    if (words !== undefined || theme !== undefined) {
      const source = words === undefined ? "--theme NAME" : "--words FILE";
      throw new UsageError(`For a list's own daily puzzle, name a game: ${app.name} hangman --daily ${source}`);
    }
    const show = json ? (await import("../play/daily-json.ts")).printDailyJson : app.daily;
    await run(checkingLanguage(show), command, { keepsNames: true });
  });
}

function addSavedGameCommands(program: Command, app: FrontEnd): void {
  const resume = program.command("resume").description("Continue your latest unfinished game");
  declare(resume, withShared(app, playerOption(), figureOption(), speakOption()), [
    ["resume --player ann", "ann's game"],
  ]);
  resume.action(() => run(app.resume, resume));

  const review = program
    .command("review")
    .description("Look back at a game with the coach")
    .argument("[number]", "which game, counting back from 1 for the latest", wholeNumber);
  declare(review, withShared(app, playerOption(), new Option("--list", "show your games, with their numbers")), [
    ["review", "your last game"],
    ["review --list", "the games to choose from"],
    ["review 3", "the third of them"],
  ]).action((number?: number) => run(app.review, review, { number }));

  const stats = program.command("stats").description("Show wins, streaks and the words most often missed");
  const options = [
    playerOption(),
    new Option("--all", "every player").conflicts("player"),
    new Option("--csv", "a row for each game, for a spreadsheet").conflicts("json"),
    new Option("--out <file>", "write the rows of --csv to this file").implies({ csv: true }).conflicts("json"),
  ];
  declare(stats, withShared(app, ...options), [
    ["stats --player ann", "one player"],
    ["stats --all --csv --out class.csv", "a whole class"],
  ]).action(() => run(app.stats, stats));
}

function addCoach(program: Command, app: FrontEnd): void {
  const command = program
    .command("coach")
    .description("Get help with a puzzle from somewhere else")
    .addArgument(coachedGameArgument("[game]"))
    .argument("[rows...]", "each guess with what it showed, or the word so far")
    // Feedback such as -Y--G or --o---o looks like an option.
    .allowUnknownOption();
  declare(command, withShared(app, ...coachOptions()), [
    ["coach tiles", "row by row"],
    ["coach tiles crane=-Y--G moist=--Y--", "G right, Y wrong place"],
    ["coach learndle queues=_u__e_", "the letters that were right"],
    ["coach hangman _a__e --missed xyz", "the word so far"],
  ]).action((game: string | undefined, rows: string[], { missed }: { missed?: string }) =>
    run(app.coach, command, {
      game,
      given: game === undefined ? undefined : puzzleOfArguments(gameNamed(game), rows, missed),
    }),
  );
}

function addImport(program: Command): void {
  const command = program
    .command("import")
    .description("Add finished games from another computer, a browser or result codes")
    .argument("<path...>", "a data folder, a folder of them, an export of the web app, or a file with result codes")
    .option("--as <name>", "give all of the games to this player", playerName)
    .option("--dry-run", "say what would be added, and add nothing");
  const examples: Example[] = [
    ["import class", "every pupil's folder inside the folder class"],
    ["import from-sam --as Sam", "a pupil who played without a name"],
    ["import responses.csv", "the result codes in a form's export"],
  ];
  declare(command, [jsonOption(), uiLangOption()], examples).action(async (paths: string[]) => {
    const { runImport } = await import("../import/run.ts");
    await run((request) => runImport(paths, request), command);
  });
}

function addReport(program: Command, app: FrontEnd): void {
  const command = program.command("report").description("Show how each pupil did on each word");
  declare(command, withShared(app, ...reportOptions()), [
    ["report", "this week's list"],
    ["report --list week1 --out report.html", "an earlier one, as a page to print"],
    ["report --by-list --out marks.csv", "the term's marks, for a gradebook"],
  ]).action(async ({ json, csv, out }: ReportRequest) =>
    json || csv || out !== undefined
      ? run((await import("../report/export-report.ts")).exportReport, command)
      : run(app.report, command),
  );
}

function addSettings(program: Command, app: FrontEnd): void {
  const command = program
    .command("settings")
    .description("Show or change the player, the picture, hard mode and more")
    .argument("[name]")
    .argument("[value]");
  declare(command, withShared(app), [
    ["settings", "see them all"],
    ["settings player ann", "play as ann from now on"],
    ["settings hard on", "hard mode; --no-hard turns it off for one run"],
  ]).action(async (name?: string, value?: string) => {
    if (name === undefined && app.settings) return run(app.settings, command);
    const { runSettings } = await import("../settings/command.ts");
    // It reads the file again after its change, and tells of any trouble then.
    return run((options) => runSettings(name, value, options), command);
  });
}

function addMenu(program: Command, app: FrontEnd): void {
  declare(program, withShared(app, ...menuOptions()), EXAMPLES)
    .hook("preSubcommand", forwardOptions)
    // Here an extra word is a mistyped command. Commands added after this would inherit the setting.
    .allowExcessArguments()
    .action(({ puzzle, practise }: { puzzle?: string; practise?: boolean }) => {
      const [typed] = program.args;
      if (typed === undefined) {
        const game = puzzle === undefined ? practise && PRACTICE.game : requirePuzzle(appFor({}), puzzle).game;
        return game ? run(app.play, program, { game }) : run(checkingLanguage(app.menu), program, { keepsNames: true });
      }
      const names = program.commands.map((command) => command.name());
      const problem = `There is no command "${printable(typed, 40)}".${didYouMean(typed, names)}`;
      throw new UsageError(`${problem} To see them all: ${app.name} --help\nA game of your own needs --plugin FILE.`);
    });
}

/** `args` may name plugins, whose games become commands too. */
export async function addCommands(program: Command, app: FrontEnd, args: string[]): Promise<void> {
  addDaily(program, app);
  for (const game of bundledGames) addGame(program, app, game);
  addSavedGameCommands(program, app);
  addCoach(program, app);
  addPlayers(program, app);
  addImport(program);
  addReport(program, app);
  addSettings(program, app);
  app.extend?.(program);
  await loadPlugins(args, valueOptionsOf(program));
  for (const game of ownGames()) addOwnGame(program, app, game);
  addMenu(program, app);
  allowPlugins(program);
}
