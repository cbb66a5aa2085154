import { printable } from "@wordgames/core/words";
import { displayWidth, print } from "@wordgames/node";
import type { Input } from "../input.ts";

export { columns, jsonLine, pad, print, printJson, printNotes } from "@wordgames/node";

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

function screenWidth(): number {
  return process.stdout.isTTY ? Math.min(process.stdout.columns || WIDEST, WIDEST) : Number.POSITIVE_INFINITY;
}

/** Breaks a sentence between words. Unless `columns` is given, that is only on a terminal: a pipe gets it whole. */
export function wrap(sentence: string, indent = "", columns: number = screenWidth()): string[] {
  const width = columns - indent.length;
  if (displayWidth(sentence) <= width) return [indent + sentence];
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && displayWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => indent + line);
}

/** Asks a question. An answer that the terminal did not show is shown here, so that a piped game reads the same. */
export async function ask(
  question: string,
  input: Input,
  { hidden = false, above = [] }: { hidden?: boolean; above?: readonly string[] } = {},
): Promise<string | undefined> {
  const lines = [...above, `${paint("bold", `${question}:`)} `];
  const answer = await input.read(() => process.stdout.write(lines.join("\n")), { hidden });
  if (answer === undefined || hidden) print([""]);
  else if (!input.echoes) print([printable(answer, 70)]);
  return answer;
}
