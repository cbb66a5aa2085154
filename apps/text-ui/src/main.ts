#!/usr/bin/env node
import { NothingDue, UsageError } from "@wordgames/application";
import {
  type PlayerOptions,
  type PlayOptions,
  resumeLatest,
  runProgram,
  wholeNumber,
  withReading,
} from "@wordgames/node";
import { Option } from "commander";
import { type Input, withInput } from "./input.ts";
import { askingThrough } from "./play/choose.ts";
import { runDaily } from "./play/daily.ts";
import { runMenu } from "./play/menu.ts";
import { openAsking } from "./play/open.ts";
import { play } from "./play/play.ts";
import { printJson, printNotes } from "./screen/output.ts";
import { showProgress } from "./screen/progress.ts";
import { addTextCommands } from "./text-commands.ts";
import { confirmFile } from "./words/confirm-file.ts";

async function runGame(request: PlayOptions, input: Input): Promise<void> {
  if (request.games !== undefined && !request.json)
    throw new UsageError("--games is for programs, so it needs --json.");
  try {
    const confirmed = await confirmFile(request, input);
    const opened = confirmed && (await openAsking(withReading(request, confirmed), input));
    if (opened) await play(opened, input, request);
  } catch (error) {
    if (!(error instanceof NothingDue && request.json)) throw error;
    printJson({ due: 0, next: error.next, message: error.message });
  }
}

/** Tells of any trouble with the settings before a command runs. */
function command<Options>(run: (options: Options) => void | Promise<void>) {
  return (options: Options, notes: readonly string[]): void | Promise<void> => {
    printNotes(notes);
    return run(options);
  };
}

/** A command that reads what is typed. */
function dialogue<Options extends PlayerOptions>(run: (options: Options, input: Input) => Promise<unknown>) {
  return command((options: Options) =>
    withInput(async (input) => void (await run(askingThrough(input, options), input))),
  );
}

// A game's first prompt waits for no other command's code.
void runProgram({
  name: "wordgames",
  description: "Word games, a line at a time. With no command, a menu.",
  options: () => [new Option("--json", "print JSON lines, for programs")],
  playOptions: () => [new Option("--games <n>", "with --json, play this many games in turn").argParser(wholeNumber)],
  extend: addTextCommands,
  menu: dialogue(runMenu),
  play: dialogue(runGame),
  daily: dialogue(runDaily),
  resume: dialogue(async (options, input) => play(await resumeLatest(options, showProgress), input, options)),
  review: command(async (request) => (await import("./play/review.ts")).runReview(request)),
  stats: command(async (options) => (await import("./stats/command.ts")).runStats(options)),
  report: command(async (request) => (await import("./report/command.ts")).runReport(request)),
  coach: command(async (request) => (await import("./coach/command.ts")).runCoach(request)),
});
