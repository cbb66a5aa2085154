import { UsageError } from "@wordgames/node";
import { type DisplayOptions, lookFor } from "./look/look.ts";
import { partingLines } from "./parting.ts";
import { loadInk } from "./screens/load-ink.ts";
import { showAsSpeech } from "./speech/spoken-view.ts";
import { App } from "./state/app.ts";
import { Terminal } from "./terminal/terminal.ts";
import type { View } from "./terminal/view.ts";

const NO_TERMINAL =
  'wordgames-ink needs a terminal. From a pipe or a script, use "wordgames", which has the same commands.';

/** Runs the app from its first screen until its last one closes. What `start` throws is told on the ordinary screen. */
export async function run(options: DisplayOptions, start: (app: App) => void | Promise<void>): Promise<void> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) throw new UsageError(NO_TERMINAL);
  const look = lookFor(options, process.env);
  const terminal = new Terminal(!look.spoken);
  const app = new App(look, (text) => terminal.copy(text));
  await start(app);
  const drawing = look.spoken ? undefined : await loadInk();

  process.exitCode = await new Promise<number>((resolve, reject) => {
    let view: View | undefined;
    const close = (): void => {
      unsubscribe();
      // First, so that Ink's last frame goes nowhere.
      terminal.close();
      view?.close();
      app.leave();
    };
    const stop = (exitCode: number): void => {
      close();
      resolve(exitCode);
    };
    const fail = (error: unknown): void => {
      close();
      reject(error);
    };
    const keys: App["press"] = (pressed) => {
      try {
        app.press(pressed);
      } catch (error) {
        fail(error);
      }
    };
    const unsubscribe = app.subscribe(() => {
      if (app.failure !== undefined) fail(app.failure.error);
      else if (app.screen === undefined) stop(0);
    });
    terminal.open({ keys, stop, redraw: () => view?.redraw() });
    view = drawing?.showWithInk(app, terminal, fail) ?? showAsSpeech(app, (text) => terminal.write(text));
  });
  process.stdout.write(
    partingLines(app)
      .map((line) => `${line}\n`)
      .join(""),
  );
}
