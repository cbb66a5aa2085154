const WIDTH = 30;
const ERASE_LINE = "\r\x1b[K";

/** Where a bar is drawn. */
export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Draws nothing unless the stream is a terminal. */
export class ProgressBar {
  readonly #terminal: Terminal | undefined;
  #shown = -1;

  constructor(stream: Terminal) {
    this.#terminal = stream.isTTY && process.env.TERM !== "dumb" ? stream : undefined;
    this.show(0, 1);
  }

  clear(): void {
    this.#terminal?.write(ERASE_LINE);
  }

  show(done: number, total: number): void {
    const percent = Math.floor((100 * done) / total);
    if (percent === this.#shown) return;
    this.#shown = percent;
    const bar = "#".repeat(Math.floor((WIDTH * percent) / 100)).padEnd(WIDTH, "-");
    this.#terminal?.write(`${ERASE_LINE}[${bar}] ${percent}%`);
  }
}
