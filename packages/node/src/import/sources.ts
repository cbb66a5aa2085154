import { lstatSync, readdirSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { DataError } from "@wordgames/application";
import type { NamedSource } from "@wordgames/application/transfer";
import { printable } from "@wordgames/core/words";
import { causeOf, codeOf, type Report } from "../store/files.ts";
import { Lists } from "../store/lists.ts";
import { everyonesFolders } from "../store/player-folder.ts";
import { sourcesInFile } from "./file-sources.ts";

/** Enough for `class/sam/AppData/Local/wordgames/Data` with two levels to spare, and too few to crawl a disk. */
const MAX_DEPTH = 7;
/** The parts of a data folder's usual path, which say nothing of whose it is. */
const USUAL_PARTS = /^(wordgames|data|share|\.?local|appdata|application support|library|)$/i;

/** The sources at a path that the user gave. Throws a DataError if there are none. */
export function sourcesAt(path: string, report: Report): NamedSource[] {
  const name = `"${printable(path)}"`;
  if (!isFolder(path, name)) return sourcesInFile(path, report);
  const sources = sourcesIn(path, MAX_DEPTH, report);
  if (sources.length > 0) return sources;
  throw new DataError(`There are no saved games in ${name}. A data folder holds the folders "players" and "lists".`);
}

function isFolder(path: string, name: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    const why = codeOf(error) === "ENOENT" ? "does not exist" : `cannot be read: ${causeOf(error)}`;
    throw new DataError(`${name} ${why}.`);
  }
}

function sourcesIn(folder: string, depth: number, report: Report): NamedSource[] {
  const inside = foldersIn(folder, report);
  const own = inside.includes("players") ? readDataFolder(folder, report) : undefined;
  const others = depth === 0 ? [] : inside.filter((name) => !own || (name !== "players" && name !== "lists"));
  return [...(own ? [own] : []), ...others.flatMap((name) => sourcesIn(join(folder, name), depth - 1, report))];
}

/** In order of name, with pc-2 before pc-10. Links are not followed, since they may lead in a circle or out to the whole disk. */
function foldersIn(folder: string, report: Report): string[] {
  try {
    const names = readdirSync(folder).sort(new Intl.Collator("en", { numeric: true }).compare);
    return names.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory());
  } catch (error) {
    report(`The folder ${printable(folder)} cannot be read: ${causeOf(error)}.`);
    return [];
  }
}

function readDataFolder(path: string, report: Report): NamedSource | undefined {
  const players = everyonesFolders(path, report);
  if (players.length === 0) return undefined;
  const lists = new Lists(path);
  const parts = resolve(path).split(sep);
  return {
    path,
    label: parts.findLast((part) => !USUAL_PARTS.test(part)) ?? "imported",
    records: players.flatMap((player) => [...player.records()]),
    readList: (name) => lists.read(name, report),
  };
}
