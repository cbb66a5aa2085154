import { basename } from "node:path";
import type { OwnList } from "@wordgames/application";
import type { LanguageChoice } from "../languages.ts";
import type { WordFileOptions } from "../play/request.ts";
import { readWordFile } from "./on-demand.ts";
import { fileChoices } from "./options.ts";
import { startNotes } from "./start-notes.ts";

/** The word file that these options name, if any, and what to say of it. */
export async function readList(
  options: WordFileOptions & LanguageChoice,
): Promise<{ list?: OwnList; notes: readonly string[] }> {
  const { words: path, lang, uiLang } = options;
  const choices = fileChoices(options);
  if (path === undefined) return { notes: [] };
  const file = await readWordFile(path, { lang, uiLang, ...choices });
  const listName = choices.group === undefined ? basename(path) : `${basename(path)} (${choices.group})`;
  return { list: { words: file, lang: file.lang, listName }, notes: startNotes(file, path, options) };
}
