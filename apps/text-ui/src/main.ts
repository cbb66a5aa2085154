#!/usr/bin/env node
import { openSeries, resumeSeries, runProgram, UsageError, wholeNumber } from "@wordgames/node";
import { withInput } from "./input.ts";
import { runMenu } from "./play/menu.ts";
import { play } from "./play/play.ts";
import { showReview } from "./play/review.ts";
import { runStats } from "./stats/command.ts";
import { addTextCommands } from "./text-commands.ts";

await runProgram({
  name: "wordgames",
  description: "Hangman, Word Guess, Learndle and Tiles, a line at a time. With no command, a menu.",
  configure: (command) => command.option("--json", "print JSON lines, for programs"),
  configurePlay: (command) => command.option("--games <n>", "with --json, play this many games in turn", wholeNumber),
  extend: addTextCommands,
  menu: (options) => withInput((input) => runMenu(options, input)),
  play(request) {
    if (request.games !== undefined && !request.json)
      throw new UsageError("--games is for programs, so it needs --json.");
    return withInput(async (input) => play(await openSeries(request), input, request));
  },
  resume: (options) => withInput(async (input) => play(await resumeSeries(options), input, options)),
  review: showReview,
  stats: runStats,
});
