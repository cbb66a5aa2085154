/** The code points that a list of words is written in. */
interface Alphabet {
  readonly first: number;
  readonly size: number;
}

const A_TO_Z: Alphabet = { first: 0x61, size: 26 };
const COUNT_BASE = 8;
const MAX_VALUES = 100;

/** Packs values into one whole number, each taking only the room that its range needs. */
export class Packer {
  packed = 0n;
  #place = 1n;

  /** A value from 0 to `range` - 1. */
  choice(value: number, range: number): void {
    this.packed += BigInt(value) * this.#place;
    this.#place *= BigInt(range);
  }

  flag(value: boolean): void {
    this.choice(Number(value), 2);
  }

  /** A whole number of any size. Small ones take least room. */
  count(value: number): void {
    this.choice(value % COUNT_BASE, COUNT_BASE);
    this.flag(value >= COUNT_BASE);
    if (value >= COUNT_BASE) this.count(Math.floor(value / COUNT_BASE));
  }

  optionalCount(value: number | undefined): void {
    this.flag(value !== undefined);
    if (value !== undefined) this.count(value);
  }

  /** Words in any script, none of them empty. A zero ends each word, and another the list. */
  words(words: readonly string[]): void {
    const spellings = words.map((word) => Array.from(word, (character) => character.codePointAt(0) as number));
    const plain = /^[a-z]*$/.test(words.join(""));
    const { first, size } = plain ? A_TO_Z : alphabetOf(spellings.flat());
    this.flag(!plain);
    if (!plain) for (const value of [first, size]) this.count(value);
    for (const spelling of [...spellings, []]) {
      for (const point of spelling) this.choice(point - first + 1, size + 1);
      this.choice(0, size + 1);
    }
  }

  /** Sentences, which may be empty. Each character takes only the room that those in use need. */
  texts(texts: readonly string[]): void {
    const alphabet = [...new Set(texts.join(""))];
    this.words([alphabet.join("")]);
    for (const text of texts) {
      for (const character of text) this.choice(alphabet.indexOf(character) + 1, alphabet.length + 1);
      this.choice(0, alphabet.length + 1);
    }
  }

  /** Values of any kind that JSON has. Trailing ones that are undefined take no room. */
  values(values: readonly unknown[]): void {
    const given = values.slice(0, values.findLastIndex((value) => value !== undefined) + 1);
    this.count(given.length);
    for (const value of given) {
      const isText = typeof value === "string" && value !== "";
      this.flag(isText);
      this.words(value === undefined ? [] : [isText ? value : JSON.stringify(value)]);
    }
  }
}

function alphabetOf(points: readonly number[]): Alphabet {
  const first = Math.min(...points);
  return { first, size: Math.max(...points) - first + 1 };
}

/** Reads back what a `Packer` packed, in the same order. Past the end, every value is zero. */
export class Unpacker {
  #rest: bigint;

  constructor(packed: bigint) {
    this.#rest = packed;
  }

  choice(range: number): number {
    const value = Number(this.#rest % BigInt(range));
    this.#rest /= BigInt(range);
    return value;
  }

  flag(): boolean {
    return this.choice(2) === 1;
  }

  count(): number {
    const low = this.choice(COUNT_BASE);
    return this.flag() ? low + COUNT_BASE * this.count() : low;
  }

  optionalCount(): number | undefined {
    return this.flag() ? this.count() : undefined;
  }

  /** Throws a RangeError if what is packed is not text. */
  words(): string[] {
    const { first, size } = this.flag() ? { first: this.count(), size: this.count() } : A_TO_Z;
    const words: string[] = [];
    for (;;) {
      const word = this.#text(size, (at) => String.fromCodePoint(first + at));
      if (word === "") return words;
      words.push(word);
    }
  }

  /** Throws a RangeError if what is packed is not text. */
  texts(count: number): string[] {
    const alphabet = [...this.words().join("")];
    return Array.from({ length: count }, () => this.#text(alphabet.length, (at) => alphabet[at] as string));
  }

  #text(size: number, characterAt: (at: number) => string): string {
    let text = "";
    for (let digit = this.choice(size + 1); digit > 0; digit = this.choice(size + 1)) text += characterAt(digit - 1);
    return text;
  }

  /** Throws a RangeError or a SyntaxError if what is packed is not values. */
  values(): unknown[] {
    const count = this.count();
    if (count > MAX_VALUES) throw new RangeError("There are too many values.");
    return Array.from({ length: count }, () => {
      const [isText, [text]] = [this.flag(), this.words()];
      return isText || text === undefined ? text : JSON.parse(text);
    });
  }
}
