// The application's backup, with all that only the browser keeps.
import type { App } from "@wordgames/application";
import { backUp, type Restored, restore } from "@wordgames/application/backup";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import * as v from "valibot";
import type { BrowserData } from "./browser-data.ts";
import { askToPersist } from "./persistence.ts";
import { joinValues, listIn, settingsIn, VALUE_NAMES, type Values } from "./values.ts";

const TEXTS = v.fallback(v.record(v.string(), v.string()), {});
const PLATFORM = v.object({ values: TEXTS, aside: TEXTS });

export async function backUpBrowser(app: App, data: BrowserData): Promise<string> {
  const values = Object.fromEntries(VALUE_NAMES.map((name) => [name, data.value(name)]));
  return backUp(app, { values, aside: Object.fromEntries(await data.texts("aside")) });
}

export interface RestoredBrowser extends Restored {
  /** The values that were new to this browser. */
  readonly taken: Values;
  /** The file's list of a teacher's, if it was left out because this browser has another. */
  readonly otherList?: Values;
}

/** It replaces nothing that this browser has. Throws a DataError if the games cannot be saved. */
export async function restoreBrowser(
  app: App,
  data: BrowserData,
  file: Parameters<typeof restore>[1],
): Promise<RestoredBrowser> {
  // Someone who has played here without a name would find their games gone if the file's player took over.
  const keepsPlayer = (await app.store.countFinished(DEFAULT_PLAYER_NAME, 1)) > 0;
  const restored = await restore(app, file);
  const { values, aside } = v.parse(PLATFORM, { ...(restored.platform as object) });
  const ours = data.values;
  const theirs: Values =
    keepsPlayer && values.settings
      ? { ...values, settings: JSON.stringify({ ...settingsIn(values.settings), player: undefined }) }
      : values;
  const joined = Object.entries(joinValues(ours, theirs));
  const taken: Values = Object.fromEntries(joined.filter(([name, text]) => text !== ours[name as keyof Values]));
  await data.write(Object.entries(aside).map(([key, text]) => ({ table: "aside", key, text })));
  await data.writeValues(taken);
  askToPersist();
  const draft = theirs["teacher:draft"];
  return { ...restored, taken, ...(draft && draft !== data.value("teacher:draft") && { otherList: listIn(theirs) }) };
}
