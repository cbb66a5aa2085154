// Games as one JSON file, to carry from a browser to a data folder or to another browser.
import type { OwnGames } from "../games/catalogue.ts";
import { hashText } from "../words/random.ts";
import type { ImportSource } from "./plan-import.ts";
import { parseStoredRecord, type StoredRecord } from "./stored-record.ts";

const KIND = "wordgames-export";
/** People keep these files. A change that this version could not read takes the next number. */
const VERSION = 1;

/** What some text turned out to hold: an export that can be read, one that cannot, or something else. */
export type ExportCheck =
  | ({
      readonly kind: "export";
      /** How many of its games are left out of `records`, being damaged or of a newer version. */
      readonly unreadable: number;
      /** What else `exportFile` was given to keep. */
      readonly more?: unknown;
    } & Omit<ImportSource, "label">)
  | { readonly kind: "newer" | "damaged" | "other" };

interface Contents {
  readonly records?: unknown;
  readonly lists?: Record<string, unknown>;
  readonly more?: unknown;
}

/** It is of the data and not of the text, so an editor's indents and line ends do not change it. */
function checksumOf({ records, lists, more }: Contents): string {
  return hashText(JSON.stringify([records, lists, more])).toString(16);
}

/**
 * The text of a file that holds some records and the lists that they name. `readList` is as for `loadRecord`.
 * With `more`, which is any other JSON to keep, the file is a backup, and has a checksum of all that is in it.
 * @example
 * const found = parseExportFile(exportFile(records, readList));
 * if (found.kind === "export") planImport(kept, [{ ...found, label: "phone" }]);
 */
export function exportFile(
  records: readonly StoredRecord[],
  readList: ImportSource["readList"],
  more?: unknown,
): string {
  const names = new Set(records.flatMap(({ lists }) => Object.values(lists)));
  const lists = Object.fromEntries([...names].flatMap((name) => (name ? [[name, readList(name)]] : [])));
  const checksum = more === undefined ? undefined : checksumOf({ records, lists, more });
  return `${JSON.stringify({ kind: KIND, version: VERSION, checksum, records, lists, more })}\n`;
}

/** Reads what `exportFile` wrote. One bad game does not cost the others, unless the file has a checksum. */
export function parseExportFile(text: string, options?: OwnGames): ExportCheck {
  let data: (Contents & { kind?: unknown; version?: unknown; checksum?: unknown }) | null;
  try {
    // Trimming also takes off a byte order mark.
    data = JSON.parse(text.trim());
  } catch {
    // The kind comes first, so even a download that was cut short shows what it was.
    return { kind: text.slice(0, 100).includes(`"${KIND}"`) ? "damaged" : "other" };
  }
  if (data?.kind !== KIND) return { kind: "other" };
  const { version, checksum, records: written, lists, more } = data;
  if (typeof version === "number" && version > VERSION) return { kind: "newer" };
  if (version !== VERSION || !Array.isArray(written)) return { kind: "damaged" };
  if (checksum !== undefined && checksum !== checksumOf(data)) return { kind: "damaged" };
  const records = written.flatMap((record) => {
    const check = parseStoredRecord(JSON.stringify(record), options);
    return check.kind === "record" ? check.record : [];
  });
  return {
    kind: "export",
    records,
    unreadable: written.length - records.length,
    ...(more !== undefined && { more }),
    readList(name) {
      const words = lists?.[name];
      return Array.isArray(words) && words.every((word) => typeof word === "string") ? words : undefined;
    },
  };
}
