// A word file that is chosen in a menu, where no shell has read its path.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, sep } from "node:path";
import type { Labelled } from "@wordgames/core/messages";
import { printable } from "@wordgames/core/words";
import { textsFor } from "../languages.ts";
import type { MenuOptions } from "../play/request.ts";
import { openWordFile } from "./read-list.ts";

/** The path that was meant. A terminal quotes a file that is dropped on it, as if a shell would read it. */
export function pathOf(typed: string): string {
  if (existsSync(typed)) return typed;
  const quoted = /^(['"])(.*)\1$/.exec(typed)?.[2];
  const unquoted = quoted ?? (sep === "/" ? typed.replace(/\\(.)/g, "$1") : typed);
  return unquoted.replace(/^~(?=[\\/]|$)/, homedir);
}

/** Says which file the games deal from, if one was chosen. */
export function wordFileInUse(options: MenuOptions): string | undefined {
  return options.words ? textsFor(options).chooseFile.inUse(printable(basename(options.words), 24)) : undefined;
}

/** The entries that both terminals add to the menu More. */
export function terminalEntries(options: MenuOptions): (Labelled & { readonly kind: "word-file" | "puzzle-code" })[] {
  const { chooseFile, puzzleCode } = textsFor(options);
  return [
    { kind: "word-file", label: chooseFile.label, summary: wordFileInUse(options) ?? chooseFile.summary },
    { kind: "puzzle-code", label: puzzleCode.label, summary: puzzleCode.summary },
  ];
}

/** The options with the file that was typed, or with none for an empty line. */
export function withWordFile(options: MenuOptions, typed: string): MenuOptions {
  const words = typed === "" ? undefined : pathOf(typed);
  // How one file was to be read means nothing in another.
  return { ...options, words, phrases: undefined, wordColumn: undefined, clueColumn: undefined, group: undefined };
}

/** Says which words the games use now. Throws a DataError if their file cannot be read. */
export async function chosenFileNews(options: MenuOptions): Promise<string> {
  const [{ words }, says] = [options, textsFor(options).chooseFile];
  if (words === undefined) return says.closed;
  const { file } = await openWordFile({ ...options, words });
  return says.opened(file.words.length, printable(basename(words)));
}
