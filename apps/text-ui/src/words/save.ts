// `wordgames words save`: the list as it was read, in the one form that is read with no guessing.
import { type Stats, statSync } from "node:fs";
import { UsageError } from "@wordgames/application";
import { listFileOf } from "@wordgames/application/list-file";
import { printable } from "@wordgames/core/words";
import type { DoubtTexts } from "@wordgames/languages/en/texts/doubts";
import {
  askOnTerminal,
  type ExaminedFile,
  type MenuOptions,
  openWordFile,
  printJson,
  printNotes,
  textsFor,
  withReading,
  withSettings,
} from "@wordgames/node";
import { wordsCommand } from "@wordgames/node/command-text";
import { doubtTexts } from "@wordgames/node/doubt-texts";
import { writeOutput } from "@wordgames/node/write-output";
import { withInput } from "../input.ts";
import { askingThrough } from "../play/choose.ts";
import { print } from "../screen/output.ts";
import { doubtsJson } from "./check.ts";
import { confirmFile } from "./confirm-file.ts";

interface SaveFlags extends MenuOptions {
  readonly out: string;
  readonly yes?: boolean;
}

type SaveRequest = SaveFlags & { readonly words: string };

/** Undefined if there is no file, or none that can be reached. Writing it then says why. */
function fileAt(path: string): Stats | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats : undefined;
  } catch {
    return undefined;
  }
}

/** Another name or a link may lead to the same file. */
function replacesSource({ words, out }: SaveRequest): boolean {
  const [source, target] = [fileAt(words), fileAt(out)];
  return source !== undefined && source.dev === target?.dev && source.ino === target.ino;
}

/** Throws a UsageError if there is a file in the way, and nobody to ask. */
async function mayWrite(request: SaveRequest, isSource: boolean, { save: says }: DoubtTexts): Promise<boolean> {
  const { out, yes, ask } = request;
  if (yes || fileAt(out) === undefined) return true;
  const [path, detail] = [printable(out), isSource ? says.isSource : undefined];
  if (ask === undefined) throw new UsageError([says.exists(path), detail ?? []].flat().join(" "));
  return (await ask({ text: textsFor(request).playersCommand.askReplace(path), detail, usual: false })) === true;
}

function savedLines(file: ExaminedFile, request: SaveRequest, isSource: boolean, { save: says }: DoubtTexts): string[] {
  const { words, skipped, doubts } = file;
  // A file that has been replaced can no longer say what it skipped.
  const seeWhy = isSource ? [] : [says.seeWhy(wordsCommand("check", request))];
  return [
    says.saved(words.length, printable(request.out)),
    ...(skipped.length > 0 ? [[says.skipped(skipped.length), ...seeWhy].join(" ")] : []),
    ...(doubts.length > 0 ? [says.unsettled] : []),
  ];
}

async function save(request: SaveRequest, says: DoubtTexts): Promise<void> {
  const { file } = await openWordFile(request);
  printNotes(file.notes);
  const isSource = replacesSource(request);
  if (!(await mayWrite(request, isSource, says))) return print([says.nothingWritten]);
  writeOutput(listFileOf(file.rows(), file.lang, textsFor(request).locale), request);
  const { lang, words, skipped } = file;
  if (request.json) printJson({ out: request.out, lang, saved: words.length, skipped, doubts: doubtsJson(file) });
  else print(savedLines(file, request, isSource, says));
}

export async function runWordsSave(path: string, flags: SaveFlags): Promise<void> {
  // It also keeps a slip of the hand from writing over a workbook or a document.
  if (!/\.csv$/i.test(flags.out)) throw new UsageError("--out must end in .csv, or no spreadsheet will open the list.");
  const { options, notes } = await withSettings({ ...flags, words: path });
  printNotes(notes);
  const [ask, says] = [askOnTerminal(options), await doubtTexts(options)];
  if (ask === undefined) return save(options, says);
  await withInput(async (input) => {
    const request = askingThrough(input, { ...options, ask, isSaving: true });
    const confirmed = await confirmFile(request, input);
    if (confirmed) await save(withReading(request, confirmed), says);
    else print([says.nothingWritten]);
  });
}
