import "./with-resolvers.ts";
import type { MenuOptions } from "@wordgames/node";
import chalk from "chalk";
import { render } from "ink";
import { App } from "./app.tsx";
import type { Route } from "./hooks/use-navigation.ts";
import { type Played, partingLines } from "./parting.ts";
import type { Theme } from "./theme/theme.ts";

/** Runs the app from its first screen until its last one closes, and gives the exit code. */
export async function run(first: Route, options: MenuOptions, theme: Theme): Promise<number> {
  // The palette has only what the terminal can show. Left to itself, chalk drops even bold when CI is set.
  chalk.level = 2;
  let played: Played = {};
  const remember = (news: Played): void => {
    played = { ...played, ...news };
  };
  const app = render(<App theme={theme} first={first} options={options} onPlayed={remember} />, {
    interactive: !theme.spoken,
    alternateScreen: true,
    incrementalRendering: true,
    exitOnCtrlC: false,
    patchConsole: false,
    // At Ink's usual 30, a key that comes just after a frame waits 33 ms to be drawn.
    maxFps: 120,
  });
  const exitCode = await app.waitUntilExit();
  played.series?.leave();

  for (const line of partingLines(played, theme)) process.stdout.write(`${line}\n`);
  return Number(exitCode ?? 0);
}
