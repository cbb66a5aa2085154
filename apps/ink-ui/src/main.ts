#!/usr/bin/env node
import {
  type MenuOptions,
  openSeries,
  printStatistics,
  resumeSeries,
  reviewLatest,
  runProgram,
  statisticsCsv,
  UsageError,
} from "@wordgames/node";
import { Option } from "commander";
import type { Route } from "./hooks/use-navigation.ts";
import { ENGLISH as text } from "./texts.ts";
import { type DisplayOptions, themeFor } from "./theme/theme.ts";

const DISPLAY_OPTIONS = {
  "--no-animation": text.options.noAnimation,
  "--ascii": text.options.ascii,
  "--high-contrast": text.options.highContrast,
  "--screen-reader": text.options.screenReader,
};

/** What `firstScreen` throws is told on the ordinary screen. Help and errors do not wait for Ink to load. */
async function show(options: MenuOptions & DisplayOptions, firstScreen: () => Route | Promise<Route>): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new UsageError(text.noTerminal);
  const first = await firstScreen();
  // Keys typed while Ink loads must not be echoed onto its first frame.
  process.stdin.setRawMode(true);
  // A terminal that has gone fails every read and change of mode, even while the app is closing.
  process.stdin.on("error", () => process.emit("SIGHUP", "SIGHUP"));
  const { run } = await import("./run.tsx");
  process.exitCode = await run(first, options, themeFor(options, process.env));
}

await runProgram<DisplayOptions>({
  name: "wordgames-ink",
  description: text.description,
  configure(command) {
    for (const [flag, description] of Object.entries(DISPLAY_OPTIONS)) {
      command.addOption(new Option(flag, description).helpGroup(text.options.heading));
    }
  },
  menu: (options) => show(options, () => ({ screen: "menu" })),
  play: (request) => show(request, async () => ({ screen: "play", opened: await openSeries(request) })),
  resume: (options) => show(options, async () => ({ screen: "play", opened: await resumeSeries(options) })),
  review: (options) => show(options, () => ({ screen: "review", game: reviewLatest(options) })),
  stats: (options) =>
    options.csv ? printStatistics(options, statisticsCsv) : show(options, () => ({ screen: "stats", options })),
});
