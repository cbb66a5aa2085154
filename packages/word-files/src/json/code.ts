import type { Content, ReaderOptions } from "../content.ts";
import { foreignFile } from "../foreign.ts";
import { checkEntriesOf } from "../limits.ts";
import { looseRoleOf } from "../tables/headings.ts";
import { listNames, textsOf } from "../wording.ts";
import { readEntries } from "./entries.ts";
import { type Literal, LiteralReader, NoLiteral } from "./literal.ts";
import { holdsList } from "./shapes.ts";

/** An assignment or export, up to the opening bracket of its value. Comments are matched only so as to skip them. */
const ASSIGNMENT =
  /(?<!:)\/\/.*|^[ \t]*#.*|\/\*[\s\S]*?(?:\*\/|(?![\s\S]))|(?:(?<![\w$])([\w$]{1,80})(?:: ?[^=\n]{1,100})?\s{0,9}=|(export default))\s{0,99}(?:new Set\(|Object\.freeze\()?(?=[[{(])/gm;

/** The lists in a JavaScript, TypeScript or Python file. The code is only searched, and never run. */
export function readCode(text: string, options: ReaderOptions): Content {
  const found = literalsIn(text);
  const named = found.filter(({ literal }) => looseRoleOf(literal.key) === "word");
  // A small array in a long program is more likely its settings than its words.
  const lists = found.filter(({ literal, size }) => holdsList(literal) && size * 10 > text.length / found.length);
  const largest = found.filter(({ size }) => size * 2 > text.length);
  const literals = [named, lists, largest].find(({ length }) => length > 0)?.map(({ literal }) => literal) ?? [];
  const [first] = literals;
  if (first === undefined) throw foreignFile("code");
  const reading = readEntries(literals.length === 1 ? first : { ...first, kind: "object", members: literals }, options);
  checkEntriesOf(reading, text);
  const says = textsOf(options);
  const names = literals.flatMap(({ key }) => key || []);
  return { format: "code", ...reading, guess: reading.guess ?? { text: says.fromVariables(listNames(names, says)) } };
}

function literalsIn(text: string): { literal: Literal; size: number }[] {
  const reader = new LiteralReader(text);
  const found: { literal: Literal; size: number }[] = [];
  function take(name: string): void {
    const start = reader.at;
    try {
      const literal = reader.read(name);
      if (hasText(literal)) found.push({ literal, size: reader.at - start });
    } catch (error) {
      if (!(error instanceof NoLiteral)) throw error;
    }
  }

  if (reader.peek() === "[" || reader.peek() === "{") take("");
  const search = new RegExp(ASSIGNMENT);
  for (search.lastIndex = reader.at; ; ) {
    const match = search.exec(text);
    if (match === null) return found;
    if (match[1] === undefined && match[2] === undefined) continue;
    reader.at = search.lastIndex;
    take(match[1] ?? "");
    search.lastIndex = reader.at;
  }
}

function hasText({ kind, members }: Literal): boolean {
  return kind === "text" || members.some(hasText);
}
