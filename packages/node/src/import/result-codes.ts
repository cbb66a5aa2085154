import { readResultCodes } from "@wordgames/core/classroom";
import { englishMessages } from "@wordgames/core/messages";
import { type ImportSource, storeRecord } from "@wordgames/core/records";
import { textOfResults } from "@wordgames/word-files";
import { DataError } from "../errors.ts";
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
  const lists = new Map<string, readonly string[]>();
  const names = new Map<readonly string[], string>();
  const nameList = (words: readonly string[]): string => {
    const listName = names.get(words) ?? `code-${names.size}`;
    names.set(words, listName);
    lists.set(listName, words);
    return listName;
  };
  // A pupil's later code holds the games of an earlier one again.
  const games = new Map(results.flatMap(({ records }) => records.map((record) => [record.id, record])));
  return {
    records: Array.from(games.values(), (record) => storeRecord(record, nameList)),
    readList: (listName) => lists.get(listName),
  };
}
