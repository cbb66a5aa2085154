import type { Content, WordFileOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { checkEntriesOf } from "../limits.ts";
import { lineCounter } from "../lines.ts";
import { messages } from "../messages.ts";
import { readEntries } from "./entries.ts";
import { collection, isCollection, type Literal, LiteralReader, NoLiteral } from "./literal.ts";
import { checkSize } from "./size.ts";

/** A first line that is a whole object or list, and then another. */
const JSON_LINES = /^\s*[[{].*[\]}][ \t]*[\r\n]\s*[[{]/;

export function readJson(text: string, options: WordFileOptions): Content {
  checkSize(text);
  const isLines = JSON_LINES.test(text.slice(0, 100_000));
  const values = valuesIn(text, isLines);
  const root = isLines ? collection("list", values) : values[0];
  if (root === undefined || !isCollection(root)) throw new Fault(messages.jsonIsNoList);
  const reading = readEntries(root, options);
  checkEntriesOf(reading, text);
  return { format: isLines ? "JSON Lines" : "JSON", ...reading };
}

function valuesIn(text: string, mayBeSeveral: boolean): Literal[] {
  const reader = new LiteralReader(text, "json");
  const values: Literal[] = [];
  try {
    while (reader.peek() !== "") {
      if (values.length > 0 && !mayBeSeveral) throw new NoLiteral();
      values.push(reader.read());
    }
    return values;
  } catch (error) {
    throw error instanceof NoLiteral ? new Fault(describeFault(text, reader.at)) : error;
  }
}

function describeFault(text: string, at: number): string {
  const lineAt = lineCounter(text);
  const [before, after] = [text.slice(0, at).trimEnd(), text.slice(at).trimStart()];
  if (after === "") return messages.jsonCutShort;
  if (/^\/[/*]/.test(after)) return messages.jsonComment(lineAt(at));
  const hasSpareComma = before.endsWith(",") && /^[\]}]/.test(after);
  return hasSpareComma ? messages.jsonSpareComma(lineAt(before.length)) : messages.jsonMistake(lineAt(at));
}
