#!/usr/bin/env node
import { openSeries, printStatistics, resumeSeries, reviewLatest, runProgram, statisticsCsv } from "@wordgames/node";
import { Option } from "commander";
import type { DisplayOptions } from "./look/look.ts";
import { run } from "./run.ts";
import { mainMenu } from "./state/menu.ts";
import { Reader } from "./state/reader.ts";
import { Stats } from "./state/stats.ts";

const DISPLAY_OPTIONS = {
  "--no-animation": "show each guess's result at once",
  "--ascii": "draw with ASCII characters only",
  "--high-contrast": "blue and orange tiles, and no grey text",
  "--screen-reader": "speak the board in lines of text, with no drawing",
};

await runProgram<DisplayOptions>({
  name: "wordgames-ink",
  description: "Hangman, Word Guess, Learndle and Tiles, full screen.",
  configure(command) {
    for (const [flag, description] of Object.entries(DISPLAY_OPTIONS)) {
      command.addOption(new Option(flag, description).helpGroup("Display:"));
    }
  },
  menu: (options) => run(options, (app) => app.open(mainMenu(app, options))),
  play: (request) => run(request, async (app) => app.play(await openSeries(request))),
  resume: (options) => run(options, async (app) => app.play(await resumeSeries(options))),
  review: (options) =>
    run(options, (app) => {
      const { title, table, lines, notes } = reviewLatest(options);
      app.open(new Reader(app, { title, table, lines: [...lines, ...notes] }));
    }),
  stats: (options) =>
    options.csv ? printStatistics(options, statisticsCsv) : run(options, (app) => app.open(new Stats(options))),
});
