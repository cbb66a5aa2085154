import { type Dir, existsSync, opendirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { parseStoredRecord, type RecordCheck, type StoredRecord } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { createFileOnce, namesIn, rename, replaceFile, uniqueTag } from "./files.ts";
import { causeOf, codeOf, type Problems } from "./problems.ts";

const EXTENSION = ".json";

const lineOf = (record: StoredRecord): string => `${JSON.stringify(record)}\n`;

/** A sound record may still be in the wrong file. */
type FileCheck = RecordCheck | { readonly kind: "damaged"; readonly fault: "wrong-id" | "no-result" | "early-result" };

/** One player's unfinished games, or their finished ones: a folder with a file for each, named by its id. */
export class RecordFolder {
  readonly #folder: string;
  readonly #finished: boolean;
  readonly #problems: Problems;

  constructor(playerFolder: string, kind: "unfinished" | "finished", problems: Problems) {
    this.#folder = playerFolder + sep + kind;
    this.#finished = kind === "finished";
    this.#problems = problems;
  }

  pathOf(id: string): string {
    return this.#folder + sep + id + EXTENSION;
  }

  /** Every record that can be read, in no order. Files whose names begin otherwise than `prefix` are not opened. */
  *records(prefix = ""): Generator<StoredRecord> {
    for (const name of namesIn(this.#folder, this.#problems)) {
      const record = name.startsWith(prefix) && name.endsWith(EXTENSION) && this.get(name.slice(0, -EXTENSION.length));
      if (record) yield record;
    }
  }

  /** How many files there are. None is opened. */
  size(most: number): number {
    let count = 0;
    let entries: Dir | undefined;
    try {
      entries = opendirSync(this.#folder);
      while (count < most && entries.readSync()) count++;
    } catch {
      // This is only an estimate. Whatever is wrong is reported when the games are read.
    } finally {
      entries?.closeSync();
    }
    return count;
  }

  /** Undefined if there is no such record, or if it cannot be read, which is reported. */
  get(id: string): StoredRecord | undefined {
    const { texts } = this.#problems;
    const says = texts.dataFolder;
    try {
      const check = this.#check(id);
      if (check?.kind === "record") return check.record;
      if (check?.kind === "newer") this.reportSkipped(id, says.isNewer);
      if (check?.kind === "damaged") {
        const { fault } = check;
        this.reportSkipped(
          id,
          says.isDamaged(typeof fault === "string" ? says.faults[fault] : says.badField(fault.field)),
        );
      }
    } catch (error) {
      this.reportSkipped(id, says.isUnreadable(causeOf(error, texts)));
    }
    return undefined;
  }

  /** What the id's file holds, if there is one. Throws if the file cannot be opened. */
  #check(id: string): FileCheck | undefined {
    let check: RecordCheck;
    try {
      check = parseStoredRecord(readFileSync(this.pathOf(id), { encoding: "utf8" }));
    } catch (error) {
      if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return undefined;
      throw error;
    }
    if (check.kind !== "record") return check;
    // A copy, such as file-syncing programs make, must not count a game twice.
    if (check.record.id !== id) return { kind: "damaged", fault: "wrong-id" };
    if (this.#finished === (check.record.result !== undefined)) return check;
    return { kind: "damaged", fault: this.#finished ? "no-result" : "early-result" };
  }

  has(id: string): boolean {
    return existsSync(this.pathOf(id));
  }

  /** What stands in the way of writing this id. A damaged file does not: it is kept under another name. */
  claim(id: string): StoredRecord | "newer" | undefined {
    const found = this.has(id) ? this.#check(id) : undefined;
    if (found?.kind === "record") return found.record;
    if (found?.kind === "newer") return "newer";
    if (found) rename(this.pathOf(id), this.pathOf(`${id}.damaged-${uniqueTag()}`));
    return undefined;
  }

  /** Writes a record unless its id is in use, and tells whether it did. */
  create(record: StoredRecord): boolean {
    return this.claim(record.id) === undefined && createFileOnce(this.pathOf(record.id), lineOf(record));
  }

  replace(record: StoredRecord): void {
    replaceFile(this.pathOf(record.id), lineOf(record));
  }

  reportSkipped(id: string, why: string): void {
    this.#problems.add(this.#problems.texts.dataFolder.skipped(printable(this.pathOf(id)), why));
  }
}
