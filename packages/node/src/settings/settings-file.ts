// The settings of this data folder: one small JSON object, which a person may edit too.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type App, DataError } from "@wordgames/application";
import { type PlayerSettings, readSetting } from "@wordgames/core/menu";
import { printable } from "@wordgames/core/words";
import { LANGUAGES } from "@wordgames/languages";
import { type LanguageChoice, messagesFor, textsFor } from "../languages.ts";
import { dataFolder } from "../store/data-folder.ts";
import { rename, replaceFile, uniqueTag } from "../store/files.ts";
import { causeOf, codeOf, type Problems } from "../store/problems.ts";

export interface SavedSettings {
  readonly settings: PlayerSettings;
  /** What was wrong with the file, as sentences that are safe to print. */
  readonly notes: readonly string[];
}

const pathOf = (name = "settings"): string => join(dataFolder(), `${name}.json`);

/** The file's entries, or undefined if it is damaged. Throws if it is there and cannot be read. */
function readEntries(path: string): Record<string, unknown> | undefined {
  try {
    // Notepad begins a file with a byte order mark.
    const data: unknown = JSON.parse(readFileSync(path, "utf8").replace(/^\uFEFF/, ""));
    return typeof data === "object" && data !== null && !Array.isArray(data) ? { ...data } : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return {};
    throw error;
  }
}

/** Never throws: whatever cannot be used is told in `notes`, and the rest holds. */
export function readSettings(choice: LanguageChoice = {}): SavedSettings {
  const [path, says] = [pathOf(), textsFor(choice)];
  let entries: Record<string, unknown> | undefined;
  try {
    entries = readEntries(path);
  } catch (error) {
    return { settings: {}, notes: [says.settingsUnreadable(printable(path), causeOf(error, says))] };
  }
  if (entries === undefined) return { settings: {}, notes: [says.settingsDamaged(printable(path))] };
  const options = { languages: LANGUAGES, messages: messagesFor(choice) };
  const read = Object.entries(entries).map(([name, value]) => readSetting(name, value, options));
  const problems = read.flatMap((each) => ("problem" in each ? each.problem : []));
  return {
    settings: Object.assign({}, ...read.flatMap((each) => ("change" in each ? each.change : []))),
    notes: problems.slice(0, 3).map((problem) => says.settingIgnored(printable(path), problem)),
  };
}

/**
 * Keeps a change, with whatever else the file holds now: another window or a newer version may have written it.
 * A damaged file is first put aside, and the notes say where. Throws a DataError if nothing can be kept.
 */
export function saveSettings(change: PlayerSettings, choice: LanguageChoice = {}): string[] {
  const [path, says] = [pathOf(), textsFor(choice)];
  try {
    const entries = readEntries(path);
    const aside = entries ? undefined : pathOf(`settings.damaged-${uniqueTag()}`);
    if (aside) rename(path, aside);
    replaceFile(path, `${JSON.stringify({ ...entries, ...change }, null, 2)}\n`);
    return aside ? [says.settingsSetAside(printable(aside))] : [];
  } catch (error) {
    throw new DataError(says.settingsNotSaved(printable(path), causeOf(error, says)));
  }
}

/** The player in the settings file. If a change cannot be kept it holds for the run, and `problems` says so. */
export function rememberedPlayer(choice: LanguageChoice, problems: Problems): App["remembered"] {
  return {
    get: () => readSettings(choice).settings.player,
    set(player) {
      try {
        for (const note of saveSettings({ player }, choice)) problems.add(note);
      } catch (error) {
        if (!(error instanceof DataError)) throw error;
        problems.add(error.message);
      }
    },
  };
}
