import type { Content, WordFileOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { checkEntriesOf } from "../limits.ts";
import { lineCounter } from "../lines.ts";
import { messages } from "../messages.ts";
import { readEntries } from "./entries.ts";
import { collection, isCollection, type Literal, LiteralReader } from "./literal.ts";
import { checkSize, eachMark } from "./punctuation.ts";

/** A first line that is a whole object or list, and then another. */
const JSON_LINES = /^\s*[[{].*[\]}][ \t]*[\r\n]\s*[[{]/;

export function readJson(text: string, options: WordFileOptions): Content {
  checkSize(text);
  const isLines = JSON_LINES.test(text.slice(0, 100_000));
  if (isLines) for (const [at, line] of text.split(/\r\n?|\n/).entries()) checkLine(line, at + 1);
  else checkJson(text);

  const reader = new LiteralReader(text);
  const values: Literal[] = [];
  while (reader.peek() !== "") values.push(reader.read());
  const root = isLines ? collection("list", values) : values[0];
  if (root === undefined || !isCollection(root)) throw new Fault(messages.jsonIsNoList);
  const reading = readEntries(root, options);
  checkEntriesOf(reading, text);
  return { format: isLines ? "JSON Lines" : "JSON", ...reading };
}

function checkLine(line: string, number: number): void {
  try {
    if (line.trim() !== "") JSON.parse(line);
  } catch {
    throw new Fault(messages.jsonMistake(number));
  }
}

function checkJson(text: string): void {
  try {
    JSON.parse(text);
  } catch (error) {
    throw new Fault(describeFault(text, (error as Error).message));
  }
}

/** The engine's own message differs between versions and quotes the file, so only its position is used. */
function describeFault(text: string, message: string): string {
  const lineAt = lineCounter(text);
  const comment = text.search(/^[ \t]*\/[/*]/m);
  if (comment >= 0) return messages.jsonComment(lineAt(comment));
  const closing = /\s*[\]}]/y;
  let [open, spareComma] = [0, -1];
  eachMark(text, (at, depth) => {
    open = depth;
    closing.lastIndex = at + 1;
    if (spareComma < 0 && text[at] === "," && closing.test(text)) spareComma = at;
  });
  if (spareComma >= 0) return messages.jsonSpareComma(lineAt(spareComma));
  if (open > 0) return messages.jsonCutShort;
  const position = /at position (\d+)/.exec(message)?.[1];
  return messages.jsonMistake(position === undefined ? undefined : lineAt(Number(position)));
}
