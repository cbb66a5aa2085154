import { type ListNames, type PlayerImport, planImport } from "@wordgames/core/records";
import { printable } from "@wordgames/core/words";
import { DataError, EXIT_CODES } from "../errors.ts";
import { print, printJson, printNotes } from "../output.ts";
import { dataFolder } from "../store/data-folder.ts";
import { causeOf, type Report } from "../store/files.ts";
import { Lists } from "../store/lists.ts";
import { everyonesFolders, folderOf } from "../store/player-folder.ts";
import type { ImportRequest } from "./command.ts";
import { importJson, importLines, importNotes } from "./report.ts";
import { type PathSource, sourcesAt } from "./sources.ts";

/** Every path is read before anything is written, so a mistyped one leaves all as it was. */
export function runImport(paths: readonly string[], { as, dryRun = false, json }: ImportRequest): void {
  const home = dataFolder();
  const problems = new Set<string>();
  const report = (problem: string): void => void problems.add(problem);
  try {
    const sources = paths.flatMap((path) => sourcesAt(path, report));
    const kept = everyonesFolders(home, report).flatMap((player) => [...player.records()]);
    const plan = planImport(kept, sources, { as });
    const done = dryRun ? plan : plan.map((part) => carryOut(part, home, report));
    if (json) printJson(importJson(done));
    else print(importLines(done, dryRun));
    if (problems.size > 0 && plan.length === 0) process.exitCode = EXIT_CODES.data;
    for (const note of importNotes(done, sources)) report(note);
  } finally {
    printNotes([...problems]);
  }
}

/** Gives the part as it turned out. */
function carryOut(part: PlayerImport<PathSource>, home: string, report: Report): PlayerImport<PathSource> {
  const { finished } = folderOf(home, part.player, report);
  const copyLists = listCopier(part.source, new Lists(home));
  try {
    const added = part.added.filter((record) => {
      const isAdded = finished.create({ ...record, lists: copyLists(record.lists) });
      if (!isAdded) report(`${printable(finished.pathOf(record.id))} holds another game, so one was not added.`);
      return isAdded;
    });
    return { ...part, added };
  } catch (error) {
    const cure = "Import again once they can be: no game will count twice.";
    throw new DataError(`Games cannot be saved in ${printable(home)}: ${causeOf(error)}. ${cure}`);
  }
}

/** Copies a record's lists, and gives the names that they have here. A lost one keeps its name: the result still counts. */
function listCopier(source: PathSource, lists: Lists): (names: ListNames) => ListNames {
  const copied = new Map<string, string>();
  const copy = (name: string): string => {
    const words = copied.has(name) ? undefined : source.readList(name);
    const own = words ? lists.add(words) : (copied.get(name) ?? name);
    copied.set(name, own);
    lists.write();
    return own;
  };
  return (names) => ({
    ...names,
    ...Object.fromEntries(Object.entries(names).map(([role, name]) => [role, name && copy(name)])),
  });
}
