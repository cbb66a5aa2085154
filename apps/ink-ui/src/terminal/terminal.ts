import { constants } from "node:os";
import type { ReadStream, WriteStream } from "node:tty";
import type { Size } from "../drawing/drawing.ts";
import { type Key, KeyDecoder } from "./keys.ts";

// The alternate screen, no cursor, and no wrapping: a font that draws a letter too wide must not push the rows down.
const TAKE_SCREEN = "\x1b[?1049h\x1b[?25l\x1b[?7l";
const GIVE_SCREEN_BACK = "\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

/** How long to wait for the rest of an arrow key before taking its first byte for Escape. */
const ESCAPE_WAIT_MS = 35;
const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;

export interface TerminalListener {
  keys(keys: readonly Key[]): void;
  /** The window changed size, or what it showed was lost. */
  redraw(): void;
  /** Ctrl-C, a signal or a lost terminal: the program must end with this code. */
  stop(exitCode: number): void;
}

/** Borrows the terminal, and gives it back as it was however the program ends. */
export class Terminal {
  readonly #input: ReadStream = process.stdin;
  readonly #output: WriteStream = process.stdout;
  readonly #decoder = new KeyDecoder();
  #listener: TerminalListener | undefined;
  readonly #fullScreen: boolean;
  readonly #subscriptions: (() => void)[] = [];
  #escapeTimer: NodeJS.Timeout | undefined;
  #isTaken = false;

  constructor(fullScreen: boolean) {
    this.#fullScreen = fullScreen;
  }

  get size(): Size {
    // A serial line or a bare pseudo-terminal reports no size.
    return { width: this.#output.columns || 80, height: this.#output.rows || 24 };
  }

  open(listener: TerminalListener): void {
    this.#listener = listener;
    const hangUp = () => this.#stop("SIGHUP");
    this.#on(process, "exit", () => this.#giveBack());
    // Before Node prints the error, which the alternate screen would take with it.
    this.#on(process, "uncaughtExceptionMonitor", () => this.#giveBack());
    for (const signal of ENDING_SIGNALS) this.#on(process, signal, () => this.#stop(signal));
    this.#on(process, "SIGTSTP", this.#suspendAlone);
    this.#on(process, "SIGCONT", () => this.#wake());
    this.#on(this.#output, "resize", () => this.#listener?.redraw());
    this.#on(this.#input, "end", hangUp);
    // These two stay for good: a write to a terminal that has gone fails after `close`.
    this.#output.on("error", hangUp);
    this.#input.on("error", hangUp);
    this.#take();
    this.#input.setEncoding("utf8");
    this.#on(this.#input, "data", (chunk) => this.#read(chunk));
  }

  write(text: string): void {
    if (this.#isTaken) this.#output.write(text);
  }

  /** Asks the terminal to put text on the clipboard, which works over SSH too. */
  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString("base64")}\x07`);
  }

  close(): void {
    clearTimeout(this.#escapeTimer);
    for (const unsubscribe of this.#subscriptions.splice(0)) unsubscribe();
    this.#giveBack();
    this.#input.pause();
  }

  #on(emitter: NodeJS.EventEmitter, event: string, listener: (chunk: string) => void): void {
    emitter.on(event, listener);
    this.#subscriptions.push(() => emitter.off(event, listener));
  }

  #take(): void {
    this.#input.setRawMode(true);
    if (this.#fullScreen && !this.#isTaken) this.#output.write(TAKE_SCREEN);
    this.#isTaken = true;
  }

  #giveBack(): void {
    if (!this.#isTaken) return;
    this.#isTaken = false;
    this.#output.write(this.#fullScreen ? GIVE_SCREEN_BACK : "\n");
    this.#input.setRawMode(false);
  }

  #stop(signal: (typeof ENDING_SIGNALS)[number]): void {
    this.#listener?.stop(128 + constants.signals[signal]);
  }

  #read(chunk: string): void {
    clearTimeout(this.#escapeTimer);
    const keys = this.#decoder.decode(chunk);
    this.#deliver(keys);
    if (!this.#decoder.isWaiting) return;
    this.#escapeTimer = setTimeout(() => this.#deliver(this.#decoder.flush()), ESCAPE_WAIT_MS);
  }

  /** Raw mode turns off the terminal's own Ctrl-C and Ctrl-Z, so they are done here, after the keys before them. */
  #deliver(keys: readonly Key[]): void {
    let run: Key[] = [];
    for (const key of keys) {
      if (key.name !== "interrupt" && key.name !== "suspend" && key.name !== "redraw") {
        run.push(key);
        continue;
      }
      this.#listener?.keys(run);
      run = [];
      if (!this.#isTaken) return;
      if (key.name === "interrupt") this.#stop("SIGINT");
      // The whole job, as the terminal would: under `npm run`, the shell is waiting for npm and not for us.
      else if (key.name === "suspend") this.#suspend(0);
      else this.#listener?.redraw();
    }
    if (this.#isTaken) this.#listener?.keys(run);
  }

  readonly #suspendAlone = (): void => this.#suspend(process.pid);

  #suspend(target: number): void {
    if (process.platform === "win32") return;
    this.#giveBack();
    process.off("SIGTSTP", this.#suspendAlone);
    // This returns after `fg`, or at once where no shell could bring the job back.
    process.kill(target, "SIGTSTP");
    process.on("SIGTSTP", this.#suspendAlone);
    this.#wake();
  }

  #wake(): void {
    // The shell has reset the terminal's modes, and Node skips a change to the mode that it believes is set.
    this.#input.setRawMode(false);
    this.#take();
    // A stopped job is not told of a new window size. This makes Node look again.
    process.kill(process.pid, "SIGWINCH");
    this.#listener?.redraw();
  }
}
