#!/usr/bin/env node
import { UsageError } from "@wordgames/application";
import { type MenuOptions, runProgram } from "@wordgames/node";
import { statisticsCsv } from "@wordgames/node/statistics/csv";
import { printStatistics } from "@wordgames/node/statistics/print";
import { Option } from "commander";
import { showProgress } from "./progress.ts";
import { questions } from "./questions.ts";
import { type Route, toCoach, toGame, toPastGames, toReport, toSavedGame, toSettings, toStats } from "./routes.ts";
import { themeFor } from "./theme/theme.ts";

const DISPLAY_OPTIONS = {
  "--no-animation": "show each guess's result at once",
  "--ascii": "draw with ASCII characters only",
  "--high-contrast": "blue and orange tiles, and no grey text",
  "--screen-reader": "speak the board in lines of text, with no drawing",
};

/** A setting can turn each of these on, so each has a hidden opposite that turns it off for one run. */
function displayOptions(): Option[] {
  return Object.entries(DISPLAY_OPTIONS).flatMap(([flag, description]) => {
    const opposite = flag.startsWith("--no-") ? flag.replace("--no-", "--") : flag.replace("--", "--no-");
    return [new Option(flag, description).helpGroup("Display:"), new Option(opposite).hideHelp()];
  });
}

/** A command that runs the app. What `firstScreen` throws is told on the ordinary screen, without waiting for Ink. */
function opening<Options extends MenuOptions>(firstScreen: (options: Options) => Route | Promise<Route>) {
  return async (given: Options, notes: readonly string[]): Promise<void> => {
    const options = { ...given, ask: questions.ask };
    const theme = themeFor(options, process.env);
    if (!process.stdin.isTTY || !process.stdout.isTTY) throw new UsageError(theme.text.noTerminal);
    showProgress(theme);
    const first = await firstScreen(options);
    // Keys typed while Ink loads must not be echoed onto its first frame.
    process.stdin.setRawMode(true);
    // A terminal that has gone fails every read and change of mode, even while the app is closing.
    process.stdin.on("error", () => process.emit("SIGHUP", "SIGHUP"));
    const { run } = await import("./run.tsx");
    process.exitCode = await run({ first, options, notes, env: process.env });
  };
}

await runProgram({
  name: "wordgames-ink",
  description: "Word games, full screen. With no command, a menu.",
  options: displayOptions,
  menu: opening(() => ({ screen: "menu" })),
  play: opening(toGame),
  daily: opening(({ archive }) => (archive ? { screen: "archive" } : { screen: "day" })),
  resume: opening(toSavedGame),
  review: opening(toPastGames),
  coach: opening(toCoach),
  report: opening(toReport),
  settings: opening(toSettings),
  players: opening(() => ({ screen: "players" })),
  stats: (options, notes) => (options.csv ? printStatistics(options, statisticsCsv) : opening(toStats)(options, notes)),
});
