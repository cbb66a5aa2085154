const WIDTH = 30;
const ERASE_LINE = "\r\x1b[K";

/** Where a bar is drawn. */
export interface Terminal {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** Draws nothing unless the stream is a terminal. */
export class ProgressBar {
  readonly #total: number;
  readonly #terminal: Terminal | undefined;
  #done = 0;
  #shown = -1;

  constructor(total: number, stream: Terminal) {
    this.#total = total;
    this.#terminal = stream.isTTY && process.env.TERM !== "dumb" ? stream : undefined;
    this.#draw();
  }

  advance(): void {
    this.#done++;
    this.#draw();
  }

  clear(): void {
    this.#terminal?.write(ERASE_LINE);
  }

  #draw(): void {
    const percent = Math.floor((100 * this.#done) / this.#total);
    if (percent === this.#shown) return;
    this.#shown = percent;
    const bar = "#".repeat(Math.floor((WIDTH * percent) / 100)).padEnd(WIDTH, "-");
    this.#terminal?.write(`${ERASE_LINE}[${bar}] ${percent}%`);
  }
}
