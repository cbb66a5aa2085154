// The games in one file: an export of the web app, or any text with result codes.
import { readFileSync } from "node:fs";
import { type App, DataError } from "@wordgames/application";
import { hasComeWhole } from "@wordgames/application/classroom/codes";
import type { NamedSource } from "@wordgames/application/transfer";
import { type HandedIn, readResultCodes } from "@wordgames/core/classroom";
import { parseExportFile } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { textOfResults } from "@wordgames/word-files/internal";
import { causeOf, type Problems } from "../store/problems.ts";

/** Result codes become games only once all the files are read, since two files may have two pupils of one name. */
export type Games = Omit<NamedSource, "label" | "path"> | { readonly results: readonly HandedIn[] };

function readBytes(path: string, { texts }: Problems): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new DataError(texts.importCommand.unreadable(printable(path), causeOf(error, texts)));
  }
}

function textOf(bytes: Uint8Array, name: string, { texts }: Problems): string {
  try {
    return textOfResults(bytes);
  } catch {
    throw new DataError(texts.importCommand.badArchive(name));
  }
}

/** Throws a DataError if the file is neither. Each game or code that cannot be read is a problem. */
export function gamesInFile(path: string, { messages, games }: App, problems: Problems): Games {
  const [name, says] = [printable(path), problems.texts.importCommand];
  const bytes = readBytes(path, problems);
  const found = parseExportFile(bytes.toString());
  if (found.kind === "export") {
    if (found.unreadable > 0) problems.add(says.skipped(found.unreadable, name));
    return found;
  }
  if (found.kind !== "other") throw new DataError(says.refused[found.kind](name));

  const { results, problems: badCodes } = readResultCodes(textOf(bytes, name, problems), { messages, games });
  if (results.length + badCodes.length === 0) throw new DataError(says.refused.other(name));
  for (const bad of badCodes) if (!hasComeWhole(bad, results)) problems.add(says.inFile(name, bad.message));
  return { results };
}
