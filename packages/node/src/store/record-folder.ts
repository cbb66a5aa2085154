import { type Dir, existsSync, opendirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { parseStoredRecord, type RecordCheck, type StoredRecord } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { causeOf, codeOf, createFileOnce, namesIn, type Report, rename, replaceFile, uniqueTag } from "./files.ts";

const EXTENSION = ".json";
const FAULTS = { empty: "it is empty", "not-json": "it is not valid JSON", "not-a-record": "it is not a record" };

const lineOf = (record: StoredRecord): string => `${JSON.stringify(record)}\n`;

/** What a file holds, with any fault as a clause. */
type FileCheck = Exclude<RecordCheck, { kind: "damaged" }> | { readonly kind: "damaged"; readonly fault: string };

/** One player's unfinished games, or their finished ones: a folder with a file for each, named by its id. */
export class RecordFolder {
  readonly #folder: string;
  readonly #finished: boolean;
  readonly #report: Report;

  constructor(playerFolder: string, kind: "unfinished" | "finished", report: Report) {
    this.#folder = playerFolder + sep + kind;
    this.#finished = kind === "finished";
    this.#report = report;
  }

  pathOf(id: string): string {
    return this.#folder + sep + id + EXTENSION;
  }

  /** Every record that can be read, in no order. Files whose names begin otherwise than `prefix` are not opened. */
  *records(prefix = ""): Generator<StoredRecord> {
    for (const name of namesIn(this.#folder, this.#report)) {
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
    try {
      const check = this.#check(id);
      if (check?.kind === "record") return check.record;
      if (check?.kind === "damaged") this.#reportSkipped(id, `is damaged (${check.fault})`);
      if (check?.kind === "newer") this.#reportSkipped(id, "is from a newer version of wordgames");
    } catch (error) {
      this.#reportSkipped(id, `cannot be read (${causeOf(error)})`);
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
    if (check.kind === "newer") return check;
    if (check.kind === "damaged") {
      const { fault } = check;
      return {
        kind: "damaged",
        fault: typeof fault === "string" ? FAULTS[fault] : `"${fault.field}" is missing or wrong`,
      };
    }
    // A copy, such as file-syncing programs make, must not count a game twice.
    if (check.record.id !== id) return { kind: "damaged", fault: "its id is not its file's name" };
    if (this.#finished === (check.record.result !== undefined)) return check;
    return { kind: "damaged", fault: this.#finished ? "it has no result" : "it has a result too soon" };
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

  #reportSkipped(id: string, why: string): void {
    this.#report(skipped(this.pathOf(id), why));
  }
}

export function skipped(path: string, why: string): string {
  return `The saved game ${printable(path)} ${why}. It was skipped, and left as it is.`;
}
