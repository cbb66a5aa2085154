import { checkDepth } from "./limits.ts";
import { lineCounter } from "./lines.ts";
import { Refusal } from "./refusal.ts";

/** An item of a list, or a property of an object. `JSON.parse` alone would lose its line, and any repeated key. */
export interface Member {
  readonly key: string | undefined;
  readonly value: unknown;
  readonly line: number;
  /** Where its value starts in the text. */
  readonly start: number;
}

/** Throws a Refusal unless the text is valid JSON of a sane depth. */
export function checkJson(text: string): void {
  scan(text, 0, (_at, depth) => checkDepth(depth));
  try {
    JSON.parse(text);
  } catch (error) {
    throw new Refusal(`is not valid JSON: ${describeFault(text, (error as Error).message)}`);
  }
}

/** Visits the members of the list or object that opens at `open`, in valid JSON. */
export function eachMember(text: string, open: number, visit: (member: Member) => void): void {
  const lineAt = lineCounter(text);
  let from = open + 1;
  let colon: number | undefined;
  scan(text, open, (at, depth) => {
    if (depth === 1 && text[at] === ":") colon = at;
    if (depth > 1 || (depth === 1 && text[at] !== ",")) return;
    const first = skipSpace(text, from);
    const start = colon === undefined ? first : skipSpace(text, colon + 1);
    if (first < at) {
      const key = colon === undefined ? undefined : (JSON.parse(text.slice(first, colon)) as string);
      visit({ key, value: JSON.parse(text.slice(start, at)), line: lineAt(first), start });
    }
    [from, colon] = [at + 1, undefined];
  });
}

export function skipSpace(text: string, from: number): number {
  let at = from;
  while (text.charCodeAt(at) <= 32) at++;
  return at;
}

/** Visits the punctuation outside strings, with the depth after it, until the first bracket is closed. */
function scan(text: string, from: number, visit: (at: number, depth: number) => void): void {
  let depth = 0;
  for (let at = from; at < text.length; at++) {
    const mark = text[at];
    if (mark === '"') {
      for (at++; at < text.length && text[at] !== '"'; at++) if (text[at] === "\\") at++;
    } else if (mark === "[" || mark === "{") visit(at, ++depth);
    else if (mark === "," || mark === ":") visit(at, depth);
    else if (mark === "]" || mark === "}") {
      visit(at, --depth);
      if (depth === 0) return;
    }
  }
}

/** The engine's own message differs between versions and quotes the file, so only its position is used. */
function describeFault(text: string, message: string): string {
  const where = (offset: number) => `line ${lineCounter(text)(offset)}`;
  const comment = text.search(/^[ \t]*\/[/*]/m);
  if (comment >= 0) return `${where(comment)} is a comment, which JSON does not allow. Remove it.`;
  let [open, spareComma] = [0, -1];
  scan(text, 0, (at, depth) => {
    open = depth;
    if (spareComma < 0 && text[at] === "," && /[\]}]/.test(text[skipSpace(text, at + 1)] ?? "")) spareComma = at;
  });
  if (spareComma >= 0) return `${where(spareComma)} has a comma after the last item. Remove it.`;
  if (open > 0) return "it ends before a bracket or quotation mark is closed. Close it, or save the file again.";
  const position = /at position (\d+)/.exec(message)?.[1];
  const place = position === undefined ? "" : ` on ${where(Number(position))}`;
  return `there is a mistake${place}. Put straight double quotes around each word, and commas between them.`;
}
