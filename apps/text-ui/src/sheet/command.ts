import { parse } from "node:path";
import { type App, UsageError } from "@wordgames/application";
import { KINDS } from "@wordgames/application/worksheets/kinds";
import { makeWorksheets } from "@wordgames/application/worksheets/make";
import type { KindName, SheetOptions, SheetRequest } from "@wordgames/application/worksheets/request";
import { themeList } from "@wordgames/application/worksheets/theme";
import { printable } from "@wordgames/core/words";
import { entriesOf } from "@wordgames/core/words/lists";
import { texts as english } from "@wordgames/languages/en/texts/worksheets";
import {
  appFor,
  loadPart,
  type MenuOptions,
  openWordFile,
  print,
  printJson,
  printNotes,
  readList,
  withSettings,
} from "@wordgames/node";
import { writeOutput } from "@wordgames/node/write-output";
import { confirmBeforeWriting } from "../words/before-writing.ts";
import { drawLayout } from "./layout.ts";

const FLAGS: Readonly<Record<keyof SheetOptions, string>> = {
  bank: "--bank",
  clues: "--clues",
  directions: "--directions",
  lowerCase: "--lower-case",
};

interface SheetFlags extends MenuOptions, SheetOptions {
  readonly theme?: string;
  readonly out?: string;
  readonly name?: string;
  readonly copies?: number;
}

type Source = Pick<SheetRequest, "entries" | "skipped" | "title" | "lang" | "ownLetters">;

function requireSense(kind: KindName, flags: SheetFlags): void {
  if (flags.words === undefined && flags.theme === undefined)
    throw new UsageError("Give a list with --words FILE, or a built-in one with --theme NAME.");
  // It also keeps a slip of the hand from writing over the list.
  if (flags.out !== undefined && !/\.html?$/i.test(flags.out))
    throw new UsageError("--out must end in .html. For a PDF, open that file in a browser and print it.");
  for (const option of Object.keys(FLAGS) as (keyof SheetOptions)[]) {
    if (flags[option] && !KINDS[kind].options.includes(option))
      throw new UsageError(`"sheet ${kind}" has no option ${FLAGS[option]}.`);
  }
}

async function sourceOf(app: App, options: SheetFlags): Promise<Source> {
  const { words, theme = "", group, lang } = options;
  if (words === undefined) {
    // This refuses the options that only a file can have.
    await readList(options);
    return themeList(app, theme, lang);
  }
  const { file } = await openWordFile({ ...options, words });
  printNotes(file.notes);
  const skipped = file.skipped.map(({ text }) => text);
  return { entries: entriesOf(file), skipped, lang: file.lang, title: group ?? parse(words).name };
}

export async function runSheet(kind: KindName, flags: SheetFlags): Promise<void> {
  requireSense(kind, flags);
  const settled = await withSettings(flags);
  printNotes(settled.notes);
  const options = await confirmBeforeWriting(settled.options);
  if (options === undefined) return;
  const { out, json, name, seed = Math.random().toString(36).slice(2, 8) } = options;
  const app = appFor({ ...options, save: false });
  const says = await loadPart("worksheets", english, options);
  const source = await sourceOf(app, options);
  const request = { ...options, ...source, kind, seed, title: name ?? source.title };
  const sheets = await makeWorksheets({ ...app, says }, request);
  printNotes(sheets.notes);
  if (out !== undefined) writeOutput(sheets.page, options);
  if (json) for (const layout of sheets.layouts) printJson(layout);
  else if (out !== undefined)
    print([says.wrote(printable(out), printable(seed)), says.made(sheets.pupilPages, sheets.keyPages)]);
  else {
    print(sheets.layouts.flatMap((layout) => [...drawLayout(layout, source), ""]));
    print([`To print this, add: --seed ${printable(seed)} --out FILE.html`]);
  }
}
