import { printable } from "@wordgames/core/words";
import { displayWidth } from "@wordgames/node";
import type { Input } from "../input.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
const WIDEST = 100;

export type Style = keyof typeof STYLES;

export function isFancy(): boolean {
  return process.stdout.isTTY === true && !process.env.NO_COLOR && process.env.TERM !== "dumb";
}

export function paint(style: Style | undefined, text: string): string {
  return style && isFancy() ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text;
}

export function pad(text: string, width: number): string {
  return text + " ".repeat(Math.max(0, width - displayWidth(text)));
}

/** Breaks a sentence between words on a terminal. A pipe gets it whole. */
export function wrap(sentence: string, indent = ""): string[] {
  const width = Math.min(process.stdout.columns || WIDEST, WIDEST) - indent.length;
  if (!process.stdout.isTTY || displayWidth(sentence) <= width) return [indent + sentence];
  const lines: string[] = [];
  for (const word of sentence.split(" ")) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && displayWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => indent + line);
}

export function columns(rows: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => displayWidth(row[column] ?? "")));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows.map((row) => `  ${row.map((cell, column) => pad(cell, widths[column] ?? 0)).join("  ")}`.trimEnd());
}

export function print(lines: readonly string[]): void {
  if (lines.length > 0) process.stdout.write(`${lines.join("\n")}\n`);
}

/** JSON.stringify leaves some characters that a terminal obeys. */
export function jsonLine(value: object): string {
  const asEscape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(/[\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]/g, asEscape);
}

export function printJson(value: object): void {
  print([jsonLine(value)]);
}

export function printNotes(notes: readonly string[]): void {
  for (const note of notes) process.stderr.write(`note: ${note}\n`);
}

/** Asks a question. An answer that the terminal did not show is shown here, so that a piped game reads the same. */
export async function ask(
  question: string,
  input: Input,
  { hidden = false }: { hidden?: boolean } = {},
): Promise<string | undefined> {
  const answer = await input.read(() => process.stdout.write(`${paint("bold", `${question}:`)} `), { hidden });
  if (answer === undefined || hidden) print([""]);
  else if (!input.echoes) print([printable(answer, 70)]);
  return answer;
}
