import { setTimeout } from "node:timers/promises";
import { EXIT_CODES } from "@wordgames/node";

/** No guess, name or secret is this long, so the rest of a longer line need not be kept. */
const MAX_LINE = 4096;
/** The lines of a paste come closer together than this. */
const PASTE_MS = 50;
const CTRL_C = "\x03";
const CTRL_D = "\x04";

export interface ReadOptions {
  readonly hidden?: boolean;
  /** The wait for a line is given up when this resolves. */
  readonly until?: Promise<void>;
}

/** Lines from standard input. They queue up, so that none is lost when a pipe delivers many at once. */
export class Input {
  /** Whether the terminal shows what is typed. From a pipe, the app shows it instead. */
  readonly echoes: boolean = process.stdin.isTTY === true;
  readonly #lines: string[] = [];
  #linesReceived = 0;
  #partial = "";
  #afterReturn = false;
  #hasEnded = false;
  #wake: (() => void) | undefined;

  constructor() {
    process.stdin.setEncoding("utf8");
    process.stdin.on("data", (chunk: string) => this.#take(chunk));
    process.stdin.on("end", () => this.#end());
    process.stdin.on("error", () => this.#end());
    process.once("SIGINT", () => this.#interrupt());
  }

  /** Whether no line is waiting to be read. */
  get isEmpty(): boolean {
    return this.#lines.length === 0;
  }

  /** Whether there is nothing more to read, after end of input or Ctrl-C. */
  get isSpent(): boolean {
    return this.#hasEnded && this.isEmpty;
  }

  /** It grows with each line, and at the end of input: whenever a terminal's cursor may have left its row. */
  get linesReceived(): number {
    return this.#linesReceived + Number(this.#hasEnded);
  }

  /** Whether another line is waiting, or follows as quickly as in a paste. */
  async isMoreComing(): Promise<boolean> {
    if (this.isEmpty) await setTimeout(PASTE_MS);
    return !this.isEmpty;
  }

  /** Puts a question, and gives the next line, or undefined at end of input or on Ctrl-C. */
  async read(ask?: () => void, { hidden = false, until }: ReadOptions = {}): Promise<string | undefined> {
    const hides = hidden && this.echoes;
    // Echo goes off before the question shows, or a quick typist's first letters would be seen.
    if (hides) process.stdin.setRawMode(true);
    ask?.();
    let isGivenUp = false;
    void until?.then(() => {
      isGivenUp = true;
      this.#wake?.();
    });
    while (this.#lines.length === 0 && !this.#hasEnded && !isGivenUp) {
      process.stdin.resume();
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (hides) process.stdin.setRawMode(false);
    return this.#lines.shift();
  }

  #take(chunk: string): void {
    for (const character of chunk) {
      const isSecondHalf = character === "\n" && this.#afterReturn;
      this.#afterReturn = character === "\r";
      if (isSecondHalf || (process.stdin.isRaw && this.#edit(character))) continue;
      if (character === "\n" || character === "\r") this.#finishLine();
      else if (this.#partial.length < MAX_LINE) this.#partial += character;
      else if (this.#partial.length === MAX_LINE) this.#partial += "...";
    }
    if (this.#lines.length > 0 && !this.echoes) process.stdin.pause();
    this.#wake?.();
  }

  /** With echo off the terminal edits nothing, so its usual keys are handled here. */
  #edit(character: string): boolean {
    if (character === CTRL_C) this.#interrupt();
    else if (character === CTRL_D) this.#hasEnded ||= this.#partial === "";
    else if (character === "\x7f" || character === "\b") this.#partial = this.#partial.replace(/.\p{M}*$/su, "");
    else if (character === "\x15") this.#partial = "";
    else return false;
    return true;
  }

  #finishLine(): void {
    this.#linesReceived++;
    if (!this.#hasEnded) this.#lines.push(this.#partial);
    this.#partial = "";
  }

  #end(): void {
    if (this.#partial !== "") this.#finishLine();
    this.#hasEnded = true;
    this.#wake?.();
  }

  #interrupt(): void {
    process.exitCode = EXIT_CODES.interrupted;
    this.#lines.length = 0;
    this.#partial = "";
    this.#end();
  }
}

export async function withInput<Result>(run: (input: Input) => Promise<Result>): Promise<Result> {
  const input = new Input();
  try {
    return await run(input);
  } finally {
    process.stdin.destroy();
  }
}
