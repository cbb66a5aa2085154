import { readFileSync, statSync } from "node:fs";
import { parse } from "node:path";
import { DataError } from "@wordgames/application";
import type { NamedSource } from "@wordgames/application/transfer";
import { plural } from "@wordgames/core/messages";
import { parseExportFile } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { causeOf, type Report } from "../store/files.ts";
import { handedInGames } from "./result-codes.ts";

/** Ten times all that a browser lets a site store. */
const MAX_MEGABYTES = 100;

function readBytes(path: string, name: string): Buffer {
  try {
    const stats = statSync(path);
    if (stats.isFile() && stats.size <= MAX_MEGABYTES * 1e6) return readFileSync(path);
  } catch (error) {
    throw new DataError(`${name} cannot be read: ${causeOf(error)}.`);
  }
  throw new DataError(`${name} cannot be imported: only an ordinary file of up to ${MAX_MEGABYTES} MB can.`);
}

/** The sources in a file that the user gave. Throws a DataError if there are none. */
export function sourcesInFile(path: string, report: Report): NamedSource[] {
  const name = `"${printable(path)}"`;
  const bytes = readBytes(path, name);
  const found = parseExportFile(bytes.toString());
  if (found.kind === "export") {
    const { records, readList, unreadable } = found;
    if (unreadable > 0) report(`Skipped ${plural(unreadable, "game")} of ${name}: damaged, or of a newer version.`);
    return [{ path, label: parse(path).name, records, readList }];
  }
  const handedIn = found.kind === "other" && handedInGames(bytes, name, report);
  if (handedIn) return [{ path, label: parse(path).name, ...handedIn }];
  const problems = {
    newer: "was exported by a newer version of wordgames. Update this one to import it.",
    damaged: "is an export that is damaged or cut short. Export the games again.",
    other:
      "holds no games. Give a text with result codes, a file exported from the web app, or a data folder, unpacked if it was zipped.",
  };
  throw new DataError(`${name} ${problems[found.kind]}`);
}
