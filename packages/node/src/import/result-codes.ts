import { DataError } from "@wordgames/application";
import { namesInDoubt, sourceOfResults } from "@wordgames/application/classroom";
import { readResultCodes } from "@wordgames/core/classroom";
import { englishMessages } from "@wordgames/core/messages";
import type { ImportSource } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { texts as application } from "@wordgames/languages/en/texts/application";
import { textOfResults } from "@wordgames/word-files";
import type { Report } from "../store/files.ts";

function textOf(bytes: Uint8Array, name: string): string {
  try {
    return textOfResults(bytes);
  } catch (error) {
    throw new DataError(`${name} cannot be read. ${(error as Error).message}`);
  }
}

/** The games of the result codes in a file, or undefined if it has no code at all. Each bad code is reported. */
export function handedInGames(
  bytes: Uint8Array,
  name: string,
  report: Report,
): Omit<ImportSource, "label"> | undefined {
  const { results, problems } = readResultCodes(textOf(bytes, name));
  if (results.length + problems.length === 0) return undefined;
  for (const { message } of problems) report(`${name}: ${message}`);
  if (results.length > 0) report(englishMessages.classroom.noProof);
  const inDoubt = namesInDoubt(results).map((pupil) => printable(pupil));
  if (inDoubt.length > 0) report(`${name}: ${application.severalResults(inDoubt.join(", "))}`);
  return sourceOfResults(results);
}
