import { stripVTControlCharacters } from "node:util";
import { printable } from "@wordgames/core/words";
import { displayWidth, print as printWhole, wrapped } from "@wordgames/node";
import type { Input, ReadOptions } from "../input.ts";

export { columns, jsonLine, pad, print as printWhole, printJson, printNotes } from "@wordgames/node";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
const WIDEST = 100;

export type Style = keyof typeof STYLES;

/** Whether the output is a terminal that can move its cursor. */
export function takesEscapes(): boolean {
  return process.stdout.isTTY === true && process.env.TERM !== "dumb";
}

export function isFancy(): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  return takesEscapes() && !NO_COLOR && FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
}

export function paint(style: Style | undefined, text: string): string {
  return style && isFancy() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

export function screenWidth(): number {
  return process.stdout.isTTY ? Math.min(process.stdout.columns || WIDEST, WIDEST) : Number.POSITIVE_INFINITY;
}

/** Breaks a sentence between words. Unless `columns` is given, that is only on a terminal: a pipe gets it whole. */
export function wrap(sentence: string, indent = "", columns: number = screenWidth()): string[] {
  return wrapped(sentence, columns - indent.length).map((line) => indent + line);
}

export const shownWidth = (text: string): number => displayWidth(stripVTControlCharacters(text));

/** A line that is wider than the terminal, broken between words. The rest goes under its last column if there is room. */
function fitLine(line: string, width: number): string[] {
  if (shownWidth(line) <= width) return [line];
  const [margin = 0, column = 0] = [/^ */, /^.*\S {2,}/].map((start) => shownWidth(start.exec(line)?.[0] ?? ""));
  const indent = " ".repeat(column && column <= width * 0.55 ? column : margin && Math.min(margin + 4, width / 2));
  const lines = [""];
  for (const word of line.match(/ *[^ ]+/g) ?? []) {
    const last = lines.length - 1;
    if (lines[last] === "" || shownWidth(lines[last] + word) <= width) lines[last] += word;
    else lines.push(indent + word.trimStart());
  }
  return lines;
}

/** The lines as they are printed. A terminal left to itself would break them in the middle of a word. */
export function fit(lines: readonly string[]): readonly string[] {
  const { isTTY, columns } = process.stdout;
  return isTTY && columns ? lines.flatMap((line) => fitLine(line, columns)) : lines;
}

export function print(lines: readonly string[]): void {
  printWhole(fit(lines));
}

/** Asks a question. An answer that the terminal did not show is shown here, so that a piped game reads the same. */
export async function ask(
  question: string,
  input: Input,
  { hidden = false, until, above = [] }: ReadOptions & { above?: readonly string[] } = {},
): Promise<string | undefined> {
  const lines = fit([...above, paint("bold", `${question}:`)]);
  const answer = await input.read(() => process.stdout.write(`${lines.join("\n")} `), { hidden, until });
  if (answer === undefined || hidden) print([""]);
  else if (!input.echoes) print([printable(answer, 70)]);
  return answer;
}
