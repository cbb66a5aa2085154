import "./with-resolvers.ts";
import chalk from "chalk";
import { render } from "ink";
import { App, type AppProps } from "./app.tsx";
import { type Played, partingLines } from "./parting.ts";
import { themeFor } from "./theme/theme.ts";

/** Runs the app from its first screen until its last one closes, and gives the exit code. */
export async function run(props: Omit<AppProps, "onPlayed">): Promise<number> {
  const theme = themeFor(props.options, props.env);
  // The palette has only what the terminal can show. Left to itself, chalk drops even bold when CI is set.
  chalk.level = 2;
  const played: Played = {};
  const app = render(<App {...props} onPlayed={(news) => Object.assign(played, news)} />, {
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
