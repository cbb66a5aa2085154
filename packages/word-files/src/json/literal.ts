import { checkDepth, checkEntryCount } from "../limits.ts";
import { lineCounter } from "../lines.ts";

/** A value in JSON or in code. `JSON.parse` would lose its line, any repeated key and the order of numbers as keys. */
export interface Literal {
  /** `other` is a number, `true`, `null` or a name in code. */
  readonly kind: "text" | "other" | "list" | "object";
  /** Its key in an object, and otherwise empty. */
  readonly key: string;
  readonly line: number;
  /** A string's value, or any other simple value as it is written. */
  readonly text: string;
  readonly members: readonly Literal[];
}

export const isCollection = ({ kind }: Literal): boolean => kind === "list" || kind === "object";

/** Thrown where the source turns out not to be a literal. */
export class NoLiteral extends Error {}

const MAX_CELLS = 12;
const NO_MEMBERS: readonly Literal[] = [];
const CLOSING: Readonly<Record<string, string>> = { "[": "]", "{": "}", "(": ")" };
const GAP = /\s+|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/y;
const BARE = /[\p{L}\p{M}\p{N}_$.+-]+/uy;
const ESCAPE = /\\(?:u\{([\da-f]{1,5})\}|u([\da-f]{4})|x([\da-f]{2})|([\s\S]))/gi;
const ESCAPED: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", b: "\b", f: "\f", "\n": "" };

/**
 * Reads the lists and objects that JSON, JavaScript, TypeScript, Python and Java write alike, out of the middle of a program. A
 * real parser knows one language: one for JavaScript stops at Python's comments and sets, and at Java's lists in braces.
 */
export class LiteralReader {
  readonly #source: string;
  readonly #lineAt: (offset: number) => number;
  /** The offset of the next character to read. It must never move back, because `lineCounter` only counts forwards. */
  at = 0;
  #entries = 0;

  constructor(source: string) {
    this.#source = source;
    this.#lineAt = lineCounter(source);
  }

  /** The next character that is neither space nor comment. Empty at the end. */
  peek(): string {
    for (;;) {
      const next = this.#source.charAt(this.at);
      if (next > " " && next <= "~" && next !== "/" && next !== "#") return next;
      GAP.lastIndex = this.at;
      if (!GAP.test(this.#source)) return next;
      this.at = GAP.lastIndex;
    }
  }

  /** Throws a NoLiteral, with `at` where the fault is. */
  read(key = "", depth = 1, line?: number): Literal {
    const first = this.peek();
    const start = line ?? this.#lineAt(this.at);
    const close = CLOSING[first];
    if (close !== undefined) {
      checkDepth(depth);
      const members = this.#members(close, depth);
      // Round brackets around one value are part of an expression, and not a tuple.
      if (first === "(" && members.length < 2) throw new NoLiteral();
      // Java and C write a list in braces.
      const kind = first === "{" && (members.length === 0 || members.some((member) => member.key)) ? "object" : "list";
      return { kind, key, line: start, text: "", members };
    }
    const kind = /["'`]/.test(first) ? "text" : "other";
    return { kind, key, line: start, text: kind === "text" ? this.#quoted(first) : this.#bare(), members: NO_MEMBERS };
  }

  #members(close: string, depth: number): readonly Literal[] {
    const members: Literal[] = [];
    for (this.at++; this.peek() !== close; ) {
      let member = this.read("", depth + 1);
      if (close === "}" && this.peek() === ":") {
        this.at++;
        member = this.read(member.text, depth + 1, member.line);
      }
      // An item of a long list counts as an entry, and a cell of a row as half of one.
      this.#entries += members.push(member) > MAX_CELLS ? 1 : members.length > 1 ? 0.5 : 0;
      checkEntryCount(this.#entries);
      if (this.peek() === close) break;
      if (this.peek() !== ",") throw new NoLiteral();
      this.at++;
    }
    this.at++;
    // An array that was pushed to keeps spare capacity, and its copy does not. For millions of rows, that is most of
    // the memory.
    return members.length === 0 ? NO_MEMBERS : members.slice();
  }

  #quoted(quote: string): string {
    const source = this.#source;
    const start = ++this.at;
    for (; source[this.at] !== quote; this.at++) {
      if (this.at >= source.length || (source[this.at] === "\n" && quote !== "`")) throw new NoLiteral();
      if (source[this.at] === "\\") this.at++;
    }
    const text = source.slice(start, this.at++);
    return text.includes("\\") ? text.replace(ESCAPE, unescaped) : text;
  }

  #bare(): string {
    BARE.lastIndex = this.at;
    const [word] = BARE.exec(this.#source) ?? [];
    if (word === undefined) throw new NoLiteral();
    this.at += word.length;
    return word;
  }
}

function unescaped(_escape: string, point?: string, unit?: string, byte?: string, sign = ""): string {
  const digits = point ?? unit ?? byte;
  return digits === undefined ? (ESCAPED[sign] ?? sign) : String.fromCodePoint(Number.parseInt(digits, 16));
}
