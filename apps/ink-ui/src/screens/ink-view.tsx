import { Writable } from "node:stream";
import chalk from "chalk";
import { render } from "ink";
import type { App } from "../state/app.ts";
import { Painter } from "../terminal/painter.ts";
import type { Terminal } from "../terminal/terminal.ts";
import type { View } from "../terminal/view.ts";
import { Root } from "./root.tsx";

export function showWithInk(app: App, terminal: Terminal, fail: (error: unknown) => void): View {
  // The palette has chosen what the terminal can show. Left to itself, chalk would drop even bold under CI.
  chalk.level = 2;
  const painter = new Painter();
  const frames = new Writable({
    decodeStrings: false,
    write(frame: string, _encoding, done) {
      terminal.write(painter.paint(frame, terminal.size.height));
      done();
    },
  });
  const stdout = Object.defineProperty(frames, "columns", { get: () => terminal.size.width }) as NodeJS.WriteStream;
  // In `debug` mode Ink hands over each frame whole and at once, and leaves the cursor alone.
  const options = { stdout, debug: true, patchConsole: false, exitOnCtrlC: false, isScreenReaderEnabled: false };
  const ink = render(<Root app={app} size={() => terminal.size} />, options);
  ink.waitUntilExit().catch(fail);
  return {
    redraw() {
      painter.forget();
      ink.rerender(<Root app={app} size={() => terminal.size} />);
    },
    close: () => ink.unmount(),
  };
}
