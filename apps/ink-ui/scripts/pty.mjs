// A program in a real pseudo-terminal, with an emulated screen to read. For the tests, the benchmark and the pictures.
import { fileURLToPath } from "node:url";
import pty from "@lydell/node-pty";
import xterm from "@xterm/headless";

export const BIN = fileURLToPath(new URL("../dist/main.js", import.meta.url));

const PATIENCE_MS = 30_000;
const END_OF_FRAME = "\x1b[?2026l";
const START_OF_FRAME = "\x1b[?2026h";

export class PseudoTerminal {
  /** Everything that the program has written. */
  output = "";
  /** Its exit code, or 128 and the signal that killed it. */
  exitCode;
  #process;
  #emulator;
  #parsed = "";
  #watchers = new Set();

  constructor(command, args, { columns = 80, rows = 24, env = {} } = {}) {
    this.#emulator = new xterm.Terminal({ cols: columns, rows, allowProposedApi: true });
    const { PATH, HOME } = process.env;
    const base = { PATH, HOME, TERM: "xterm-256color", LANG: "C.UTF-8" };
    this.#process = pty.spawn(command, args, { cols: columns, rows, env: { ...base, ...env } });
    this.#process.onData((data) => {
      this.output += data;
      this.#emulator.write(data, () => {
        this.#parsed += data;
        this.#notify();
      });
    });
    this.#process.onExit(({ exitCode, signal }) =>
      this.#emulator.write("", () => {
        this.exitCode = signal ? 128 + signal : exitCode;
        this.#notify();
      }),
    );
  }

  get buffer() {
    return this.#emulator.buffer.active;
  }

  get size() {
    return { columns: this.#emulator.cols, rows: this.#emulator.rows };
  }

  /** The rows in view. */
  get screen() {
    return this.#text(this.buffer.baseY);
  }

  /** The rows in view and those scrolled past. */
  get history() {
    return this.#text(0);
  }

  type(text) {
    this.#process.write(text);
  }

  /** Writes on the screen, as another program might. */
  scribble(text) {
    return new Promise((resolve) => this.#emulator.write(text, resolve));
  }

  resize(columns, rows) {
    this.#emulator.resize(columns, rows);
    this.#process.resize(columns, rows);
  }

  kill(signal = "SIGKILL") {
    if (this.exitCode === undefined) this.#process.kill(signal);
  }

  /** Waits for a whole frame that holds some text, matches a pattern or passes a test, and gives the screen. */
  waitFor(wanted) {
    const test = (screen) => {
      if (typeof wanted === "function") return wanted(screen);
      return typeof wanted === "string" ? screen.includes(wanted) : wanted.test(screen);
    };
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        clearTimeout(timer);
        this.#watchers.delete(check);
        settle(value);
      };
      const giveUp = () => finish(reject, new Error(`Waited for ${wanted}, but the screen was:\n${this.screen}`));
      const check = () => {
        if (this.#parsed.lastIndexOf(START_OF_FRAME) > this.#parsed.lastIndexOf(END_OF_FRAME)) return;
        if (test(this.screen)) finish(resolve, this.screen);
        else if (this.exitCode !== undefined) giveUp();
      };
      const timer = setTimeout(giveUp, PATIENCE_MS);
      this.#watchers.add(check);
      check();
    });
  }

  /** Types, and then waits. */
  press(text, wanted) {
    this.type(text);
    return this.waitFor(wanted);
  }

  async exit() {
    await this.waitFor(() => this.exitCode !== undefined);
    return this.exitCode;
  }

  #notify() {
    for (const watcher of [...this.#watchers]) watcher();
  }

  #text(from) {
    const rows = Array.from({ length: this.buffer.length - from }, (_, at) => this.buffer.getLine(from + at));
    return rows.map((row) => row.translateToString(true, 0, this.#emulator.cols).trimEnd()).join("\n");
  }
}

/** Starts the built game, which keeps its saved games in `home`. */
export function startGame(home, args, options = {}) {
  const env = { WORDGAMES_HOME: home, ...options.env };
  return new PseudoTerminal(process.execPath, [BIN, ...args], { ...options, env });
}
