#!/usr/bin/env node
import { openSeries, resumeSeries, runProgram } from "@wordgames/node";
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
  extend: addTextCommands,
  menu: (options) => withInput((input) => runMenu(options, input)),
  play: (request) => withInput(async (input) => play(await openSeries(request), input, request.json)),
  resume: (options) => withInput(async (input) => play(await resumeSeries(options), input, options.json)),
  review: showReview,
  stats: runStats,
});
