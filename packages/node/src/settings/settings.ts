// How the settings and the options of one run meet.

import { DataError, givenName } from "@wordgames/application";
import { type PlayerSettings, type SettingRow, settingRows } from "@wordgames/core/menu";
import { findLanguage, LANGUAGES } from "@wordgames/languages";
import { loadSentences, messagesFor } from "../languages.ts";
import type { MenuOptions, PlayerOptions } from "../play/request.ts";
import { readSettings, saveSettings } from "./settings-file.ts";
import { systemLanguage } from "./system-language.ts";

/** The options that hold from now on, and sentences to show about the settings file. */
export interface Settled<Options> {
  readonly options: Options;
  readonly notes: readonly string[];
}

/** The option that each setting stands for. `lang` and `hard` are only preferences. */
const OPTION_NAMES = {
  player: "player",
  "ui-lang": "uiLang",
  figure: "figure",
  animation: "animation",
  "high-contrast": "highContrast",
  ascii: "ascii",
  "screen-reader": "screenReader",
} as const satisfies Partial<Record<keyof PlayerSettings, keyof PlayerOptions>>;

const PAIRS = Object.entries(OPTION_NAMES) as [keyof typeof OPTION_NAMES, keyof PlayerOptions][];

function optionsOf(settings: PlayerSettings): PlayerOptions {
  const { lang, hard, player } = settings;
  return {
    ...Object.fromEntries(PAIRS.map(([setting, option]) => [option, settings[setting]])),
    player: givenName(player),
    ...(settings["ui-lang"] === undefined && { uiLang: systemLanguage() }),
    prefers: { lang, hard, uiLang: settings["ui-lang"] },
  };
}

function settingsOf(options: MenuOptions): PlayerSettings {
  return {
    ...Object.fromEntries(PAIRS.map(([setting, option]) => [setting, options[option]])),
    lang: findLanguage(options.lang)?.lang ?? options.prefers?.lang,
    "ui-lang": options.prefers?.uiLang,
    hard: options.prefers?.hard,
  };
}

/**
 * The options that were given, over the saved settings, with their sentences loaded.
 * A run with --json is a program's, and has neither the settings nor the system's language.
 */
export async function withSettings<Options extends MenuOptions>(given: Options): Promise<Settled<Options>> {
  const saved = given.json ? undefined : readSettings();
  const options = saved
    ? { ...optionsOf({ ...saved.settings, ...(given.uiLang && { "ui-lang": given.uiLang }) }), ...given }
    : given;
  await loadSentences(options.uiLang);
  // Only now can any trouble with the file be told in the right language.
  return { options, notes: saved?.notes.length ? readSettings(options).notes : [] };
}

/** The rows of a settings screen for these settings. A terminal has its own background, so there is no `look`. */
export function terminalRows(settings: PlayerSettings, options: PlayerOptions): SettingRow[] {
  return settingRows(settings, { languages: LANGUAGES, messages: messagesFor(options) }).filter(
    ({ name }) => name !== "look",
  );
}

/** The rows of a settings screen, as they stand in this run. */
export function settingsMenu(options: MenuOptions): SettingRow[] {
  return terminalRows(settingsOf(options), options);
}

/** Remembers a change, which also replaces any flag of this run. If it cannot or must not be kept, it holds for the run. */
export function changeSettings<Options extends MenuOptions>(
  options: Options,
  change: PlayerSettings,
): Settled<Options> {
  const changed = optionsOf({ ...settingsOf(options), ...change });
  const next = { ...options, ...changed, ...("lang" in change && { lang: undefined }) };
  if (options.save === false) return { options: next, notes: [] };
  try {
    return { options: next, notes: saveSettings(change, next) };
  } catch (error) {
    if (error instanceof DataError) return { options: next, notes: [error.message] };
    throw error;
  }
}
