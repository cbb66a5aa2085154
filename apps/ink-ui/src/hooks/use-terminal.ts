import { constants } from "node:os";
import { useApp, useStdout } from "ink";
import { useEffect, useEffectEvent, useRef } from "react";
import { useKeys } from "../input/key-queue.tsx";
import { showProgress } from "../progress.ts";
import { useTheme } from "./use-theme.ts";

const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
const [WRAP_OFF, WRAP_ON] = ["\x1b[?7l", "\x1b[?7h"];
const ERASE_SCREEN = "\x1b[H\x1b[J";
const WHOLE_JOB = 0;

function listen(emitter: NodeJS.EventEmitter, event: string, listener: () => void): () => void {
  emitter.on(event, listener);
  return () => emitter.off(event, listener);
}

/** What Ink leaves to its app: Ctrl-Z, Ctrl-L, and ending with a signal's exit code after the farewell is printed. */
export function useTerminal(): void {
  const { exit, suspendTerminal } = useApp();
  const { stdout, write } = useStdout();
  const theme = useTheme();
  const { spoken } = theme;
  const isSuspended = useRef(false);

  const endBy = (signal: (typeof ENDING_SIGNALS)[number]): void => exit(128 + constants.signals[signal]);

  /** Gives the terminal back for as long as `pause` takes, and then draws afresh. */
  async function lendTerminal(pause?: () => void): Promise<boolean> {
    if (isSuspended.current || process.platform === "win32") return true;
    isSuspended.current = true;
    await suspendTerminal(() => {
      // Ink suspends only what it draws, so speech must leave raw mode itself.
      if (spoken) process.stdin.setRawMode(false);
      else stdout.write(WRAP_ON);
      pause?.();
      if (spoken) process.stdin.setRawMode(true);
      else stdout.write(WRAP_OFF);
      // A stopped job is not told of a new window size. This makes Node look again.
      process.kill(process.pid, "SIGWINCH");
    });
    isSuspended.current = false;
    return true;
  }

  /** With no listener the signal stops the process, and `kill` returns after `fg`. */
  const stop = (target: number): Promise<boolean> =>
    lendTerminal(() => {
      const listeners = process.listeners("SIGTSTP");
      process.removeAllListeners("SIGTSTP");
      process.kill(target, "SIGTSTP");
      for (const listener of listeners) process.on("SIGTSTP", listener);
    });

  useKeys(({ name }) => {
    if (name === "interrupt") endBy("SIGINT");
    if (name === "redraw" && !spoken) write(ERASE_SCREEN);
    // As the terminal would: under `npm run`, the shell is waiting for npm and not for us.
    return name === "suspend" ? stop(WHOLE_JOB) : undefined;
  });

  const subscribe = useEffectEvent(() => [
    ...ENDING_SIGNALS.map((signal) => listen(process, signal, () => endBy(signal))),
    listen(process.stdin, "end", () => endBy("SIGHUP")),
    listen(process, "SIGTSTP", () => stop(process.pid)),
    listen(process, "SIGCONT", () => lendTerminal()),
  ]);
  useEffect(() => {
    const subscriptions = subscribe();
    return () => {
      for (const unsubscribe of subscriptions) unsubscribe();
    };
  }, []);

  useEffect(() => showProgress(theme, () => write(ERASE_SCREEN)), [theme, write]);

  // A font that draws a letter wider than Unicode says must not push the rows down.
  useEffect(() => {
    if (spoken) return undefined;
    stdout.write(WRAP_OFF);
    return () => void stdout.write(WRAP_ON);
  }, [spoken, stdout]);
}
