// Games into a file, and out of one.
import { exportFile, type ImportSource, type PlayerImport, planImport } from "@wordgames/core/records";
import { keepList, readList } from "./lists.ts";
import { keepStored, storedRecords } from "./records.ts";

/** Every player's finished games, as the text of a file. */
export function exportGames(): string {
  return exportFile(
    storedRecords().filter(({ result }) => result),
    readList,
  );
}

/** Adds the games that are not here already. */
export function importGames(source: ImportSource): PlayerImport[] {
  const plan = planImport(storedRecords(), [source]);
  const copy = (name: string): string => {
    const words = source.readList(name);
    return words ? keepList(words) : name;
  };
  for (const record of plan.flatMap(({ added }) => added)) {
    const copied = Object.entries(record.lists).map(([role, name]) => [role, name && copy(name)]);
    keepStored({ ...record, lists: { ...record.lists, ...Object.fromEntries(copied) } });
  }
  return plan;
}
