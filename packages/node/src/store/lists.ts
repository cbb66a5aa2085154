import { readFileSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "./files.ts";
import { digest } from "./names.ts";

/** The word lists that records share, each kept once under the digest of its text. */
export class Lists {
  readonly #folder: string;
  readonly #names = new WeakMap<readonly string[], string>();
  readonly #unwritten = new Map<string, string>();
  readonly #written = new Set<string>();

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** The name for a record to use. The next `write` puts the list on disk. */
  add(words: readonly string[]): string {
    let name = this.#names.get(words);
    if (name === undefined) {
      const text = `${JSON.stringify(words)}\n`;
      name = digest(text);
      this.#names.set(words, name);
      if (!this.#written.has(name)) this.#unwritten.set(name, text);
    }
    return name;
  }

  /** Writes the lists that are new, lost or damaged. After an error, the next call tries again. */
  write(): void {
    for (const [name, text] of this.#unwritten) {
      if (this.#textOf(name) !== text) replaceFile(this.pathOf(name), text);
      this.#unwritten.delete(name);
      this.#written.add(name);
    }
  }

  /** Undefined if the list is lost or damaged. */
  read(name: string): readonly string[] | undefined {
    const text = this.#textOf(name);
    return text !== undefined && digest(text) === name ? JSON.parse(text) : undefined;
  }

  pathOf(name: string): string {
    return join(this.#folder, `${name}.json`);
  }

  #textOf(name: string): string | undefined {
    try {
      return readFileSync(this.pathOf(name), "utf8");
    } catch {
      return undefined;
    }
  }
}
