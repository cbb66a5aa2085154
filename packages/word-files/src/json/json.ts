import type { WordFileTexts } from "@wordgames/languages/en/texts/word-files";
import { visit } from "#jsonc-parser";
import type { Content, ReaderOptions } from "../content.ts";
import { Fault } from "../errors.ts";
import { checkEntriesOf, checkMatchCount } from "../limits.ts";
import { lineCounter } from "../lines.ts";
import { readEntries } from "./entries.ts";
import { isCollection, type Literal, LiteralReader, NoLiteral } from "./literal.ts";

/** A first line that is a whole object or list, and then another. */
const JSON_LINES = /^\s*[[{].*[\]}][ \t]*[\r\n]\s*[[{]/;

export function readJson(text: string, options: ReaderOptions): Content {
  const isLines = JSON_LINES.test(text.slice(0, 100_000));
  if (isLines) checkMatchCount(text, /\S.*/g);
  const [reader, members] = [new LiteralReader(text), [] as Literal[]];
  for (const { 0: source, index } of isLines ? text.matchAll(/\S[^\r\n]*/g) : [{ 0: text, index: 0 }]) {
    try {
      members.push(reader.read());
    } catch (error) {
      if (!(error instanceof NoLiteral)) throw error;
    }
    // Our own reader keeps to the limits, but takes more than JSON allows and cannot say what a mistake is.
    const onError = (_error: unknown, offset: number) => {
      throw new Fault((says) => describeFault(text, index + offset, says));
    };
    visit(source, { onError }, { disallowComments: true });
  }
  const root = isLines ? ({ kind: "list", key: "", line: 1, text: "", members } as const) : members[0];
  if (root === undefined || !isCollection(root)) throw new Fault((says) => says.jsonIsNoList);
  const reading = readEntries(root, options);
  checkEntriesOf(reading, text);
  return { format: isLines ? "JSON Lines" : "JSON", ...reading };
}

function describeFault(text: string, at: number, says: WordFileTexts): string {
  const lineAt = lineCounter(text);
  const [before, after] = [text.slice(0, at).trimEnd(), text.slice(at).trimStart()];
  if (/^("[^"\r\n]*)?$/.test(after)) return says.jsonCutShort;
  if (/^\/[/*]/.test(after)) return says.jsonComment(lineAt(at));
  const hasSpareComma = before.endsWith(",") && /^[\]}]/.test(after);
  return hasSpareComma ? says.jsonSpareComma(lineAt(before.length)) : says.jsonMistake(lineAt(at));
}
