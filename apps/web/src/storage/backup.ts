// The application's backup, with all that only the browser keeps.
import { type App, givenName, hasPlayed } from "@wordgames/application";
import { backUp, type Restored, restore } from "@wordgames/application/backup";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import * as v from "valibot";
import type { BrowserData } from "./browser-data.ts";
import { askToPersist } from "./persistence.ts";
import { joinValues, listIn, settingsIn, VALUE_NAMES, type Values } from "./values.ts";

const TEXTS = v.fallback(v.record(v.string(), v.string()), {});
const BACKUP = v.object({ platform: v.fallback(v.object({ values: TEXTS, aside: TEXTS }), { values: {}, aside: {} }) });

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
  const { values, aside } = v.parse(BACKUP, { ...(file.more as object) }).platform;
  // Someone who has played here without a name would find their games gone if the file's player took over unasked.
  const isUnused = app.player === undefined && !(await hasPlayed(app, DEFAULT_PLAYER_NAME));
  const player = isUnused ? givenName(settingsIn(values.settings).player) : undefined;
  const restored = await restore({ ...app, player: app.player ?? player }, file);
  const ours = data.values;
  const theirs: Values = {
    ...values,
    settings: values.settings && JSON.stringify({ ...settingsIn(values.settings), player }),
  };
  const joined = Object.entries(joinValues(ours, theirs));
  const taken: Values = Object.fromEntries(joined.filter(([name, text]) => text !== ours[name as keyof Values]));
  await data.write(Object.entries(aside).map(([key, text]) => ({ table: "aside", key, text })));
  await data.writeValues(taken);
  askToPersist();
  const draft = theirs["teacher:draft"];
  return { ...restored, taken, ...(draft && draft !== data.value("teacher:draft") && { otherList: listIn(theirs) }) };
}
