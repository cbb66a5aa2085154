import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import { type JSONVisitor, visit } from "#jsonc-parser";
import type { Content, ReaderOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { checkEntriesOf } from "../limits.ts";
import { lineCounter } from "../lines.ts";
import { readEntries } from "./entries.ts";
import { collection, isCollection, type Literal } from "./literal.ts";
import { checkSize } from "./size.ts";

/** A first line that is a whole object or list, and then another. */
const JSON_LINES = /^\s*[[{].*[\]}][ \t]*[\r\n]\s*[[{]/;

export function readJson(text: string, options: ReaderOptions): Content {
  checkSize(text);
  const isLines = JSON_LINES.test(text.slice(0, 100_000));
  const lineAt = lineCounter(text);
  const values = isLines
    ? Array.from(text.matchAll(/\S[^\r\n]*/g), ({ 0: line, index }) =>
        parseValue(text, index, index + line.length, lineAt),
      ).flat()
    : parseValue(text, 0, text.length, lineAt);
  const root = isLines ? collection("list", values) : values[0];
  if (root === undefined || !isCollection(root)) throw new Fault((says) => says.jsonIsNoList);
  const reading = readEntries(root, options);
  checkEntriesOf(reading, text);
  return { format: isLines ? "JSON Lines" : "JSON", ...reading };
}

/** The one value between two offsets of a text. */
function parseValue(text: string, start: number, end: number, lineAt: (offset: number) => number): Literal[] {
  const source = text.slice(start, end);
  const outermost: Literal[] = [];
  const open = [outermost];
  let property: { key: string; line: number } | undefined;

  function add(kind: Literal["kind"], offset: number, value = ""): Literal[] {
    const members: Literal[] = [];
    open
      .at(-1)
      ?.push({ kind, key: property?.key, line: property?.line ?? lineAt(start + offset), text: value, members });
    property = undefined;
    return members;
  }

  const visitor: JSONVisitor = {
    onObjectProperty(key, offset) {
      property = { key, line: lineAt(start + offset) };
    },
    onLiteralValue: (value, offset, length) =>
      typeof value === "string"
        ? add("text", offset, value)
        : add("other", offset, source.slice(offset, offset + length)),
    onArrayBegin: (offset) => void open.push(add("list", offset)),
    onObjectBegin: (offset) => void open.push(add("object", offset)),
    onArrayEnd: () => open.pop(),
    onObjectEnd: () => open.pop(),
    onError(_error, offset) {
      throw new Fault((says) => describeFault(text, start + offset, says));
    },
  };
  visit(source, visitor, { disallowComments: true });
  return outermost;
}

function describeFault(text: string, at: number, says: WordFileTexts): string {
  const lineAt = lineCounter(text);
  const [before, after] = [text.slice(0, at).trimEnd(), text.slice(at).trimStart()];
  if (/^("[^"\r\n]*)?$/.test(after)) return says.jsonCutShort;
  if (/^\/[/*]/.test(after)) return says.jsonComment(lineAt(at));
  const hasSpareComma = before.endsWith(",") && /^[\]}]/.test(after);
  return hasSpareComma ? says.jsonSpareComma(lineAt(before.length)) : says.jsonMistake(lineAt(at));
}
