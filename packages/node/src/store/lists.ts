import { join } from "node:path";
import { printable } from "@wordgames/core/words";
import { bytesOf, replaceFile } from "./files.ts";
import { digest } from "./names.ts";
import type { Problems } from "./problems.ts";

/** The word lists that records share, each kept once under the digest of its file. */
export class Lists {
  readonly #folder: string;
  readonly #names = new WeakMap<readonly string[], string>();
  readonly #unwritten = new Map<string, Buffer>();
  readonly #written = new Set<string>();

  constructor(home: string) {
    this.#folder = join(home, "lists");
  }

  /** The name for a record to use. The next `write` puts the list on disk. */
  add(words: readonly string[]): string {
    let name = this.#names.get(words);
    if (name === undefined) {
      const bytes = Buffer.from(JSON.stringify(words));
      name = digest(bytes);
      this.#names.set(words, name);
      if (!this.#written.has(name)) this.#unwritten.set(name, bytes);
    }
    return name;
  }

  /** Writes the lists that are new, lost or damaged. After an error, the next call tries again. */
  write(): void {
    for (const [name, bytes] of this.#unwritten) {
      if (!bytesOf(this.#pathOf(name))?.equals(bytes)) replaceFile(this.#pathOf(name), bytes);
      this.#unwritten.delete(name);
      this.#written.add(name);
    }
  }

  /** Undefined if the list is lost or damaged, which is reported. */
  read(name: string, problems: Problems): readonly string[] | undefined {
    const bytes = this.#unwritten.get(name) ?? bytesOf(this.#pathOf(name));
    if (bytes && digest(bytes) === name) return JSON.parse(bytes.toString());
    problems.add(problems.texts.dataFolder.listLost(printable(this.#pathOf(name))));
    return undefined;
  }

  #pathOf(name: string): string {
    return join(this.#folder, `${name}.json`);
  }
}
