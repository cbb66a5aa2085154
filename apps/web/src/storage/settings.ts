import type { App } from "@wordgames/application";
import { type PlayerSettings, readSetting } from "@wordgames/core/menu";
import { DEFAULT_PLAYER_NAME } from "@wordgames/core/records";
import { useSyncExternalStore } from "preact/compat";
import { browserData } from "./browser-data.ts";
import { jsonIn } from "./changes.ts";

export type Settings = PlayerSettings & { readonly player: string };

let latest: { readonly text: string | undefined; readonly settings: Settings } | undefined;

/** A damaged value gives way to the usual one. Whether the site has a language is checked where it is loaded. */
function checked([name, value]: [string, unknown]): PlayerSettings {
  const setting = readSetting(name, value, { languages: [{ lang: String(value), name }] });
  return "change" in setting ? setting.change : {};
}

function getSettings(): Settings {
  const text = browserData.value("settings");
  if (latest === undefined || latest.text !== text) {
    const saved = Object.entries(jsonIn(text) ?? {}).map(checked);
    latest = { text, settings: Object.assign({ player: DEFAULT_PLAYER_NAME }, ...saved) };
  }
  return latest.settings;
}

export function changeSettings(change: PlayerSettings): void {
  void browserData.writeValues({ settings: JSON.stringify({ ...getSettings(), ...change }) });
}

export const rememberedPlayer: App["remembered"] = {
  get: () => getSettings().player,
  set: (player) => changeSettings({ player }),
};

export function useSettings(): Settings {
  return useSyncExternalStore(browserData.subscribe, getSettings);
}
