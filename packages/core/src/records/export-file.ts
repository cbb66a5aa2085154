// Games as one JSON file, to carry from a browser to a data folder or to another browser.
import type { OwnGames } from "../games/catalogue.ts";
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
    } & Omit<ImportSource, "label">)
  | { readonly kind: "newer" | "damaged" | "other" };

/**
 * The text of a file that holds some records and the lists that they name. `readList` is as for `loadRecord`.
 * @example
 * const found = parseExportFile(exportFile(records, readList));
 * if (found.kind === "export") planImport(kept, [{ ...found, label: "phone" }]);
 */
export function exportFile(records: readonly StoredRecord[], readList: ImportSource["readList"]): string {
  const names = new Set(records.flatMap(({ lists }) => Object.values(lists)));
  const lists = Object.fromEntries([...names].flatMap((name) => (name ? [[name, readList(name)]] : [])));
  return `${JSON.stringify({ kind: KIND, version: VERSION, records, lists })}\n`;
}

/** Reads what `exportFile` wrote. One bad game does not cost the others. */
export function parseExportFile(text: string, options?: OwnGames): ExportCheck {
  let data: { kind?: unknown; version?: unknown; records?: unknown; lists?: Record<string, unknown> } | null;
  try {
    // Trimming also takes off a byte order mark.
    data = JSON.parse(text.trim());
  } catch {
    // The kind comes first, so even a download that was cut short shows what it was.
    return { kind: text.slice(0, 100).includes(`"${KIND}"`) ? "damaged" : "other" };
  }
  if (data?.kind !== KIND) return { kind: "other" };
  const { version, records: written, lists } = data;
  if (typeof version === "number" && version > VERSION) return { kind: "newer" };
  if (version !== VERSION || !Array.isArray(written)) return { kind: "damaged" };
  const records = written.flatMap((record) => {
    const check = parseStoredRecord(JSON.stringify(record), options);
    return check.kind === "record" ? check.record : [];
  });
  return {
    kind: "export",
    records,
    unreadable: written.length - records.length,
    readList(name) {
      const words = lists?.[name];
      return Array.isArray(words) && words.every((word) => typeof word === "string") ? words : undefined;
    },
  };
}
