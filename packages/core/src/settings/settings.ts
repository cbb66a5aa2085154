import type { NameMessages } from "../engine/names.ts";
import type { WordPack } from "../packs/word-pack.ts";
import { playerProblem } from "../records/players.ts";
import { printable } from "../words/printable.ts";
import { type Labelled, type SentenceOptions, sentences } from "../words/sentences.ts";
import { type SettingsMessages, settingsMessages } from "./messages.ts";
import { FIGURES, type Figure, type Look, type PlayerSettings, type SettingName } from "./player-settings.ts";

/** Options for the settings. */
export interface SettingsOptions extends SentenceOptions<{ settings: SettingsMessages; names: NameMessages }> {
  /** The languages that there are, the usual one first. English alone by default. */
  readonly languages?: readonly Pick<WordPack, "lang" | "name">[];
}

/** A value to choose for a setting. */
export interface SettingChoice {
  /** What a command line calls it, such as `on`. */
  readonly text: string;
  /** What a menu shows. */
  readonly label: string;
  /** What to spread over the settings. */
  readonly change: PlayerSettings;
}

/** A row of a settings screen. */
export interface SettingRow extends Labelled {
  /** Which setting this is. */
  readonly name: Exclude<SettingName, "player">;
  /** Its values, the usual one first. */
  readonly choices: readonly SettingChoice[];
  /** The index of the present one. */
  readonly chosen: number;
}

const SWITCH_WORDS: Readonly<Record<string, string>> = { true: "on", yes: "on", false: "off", no: "off" };

/**
 * The rows of a settings screen: all but the player's name, which is typed.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 * @example
 * settingRows({ figure: "flower" }).find(({ name }) => name === "figure")?.chosen; // 2
 */
export function settingRows(settings: PlayerSettings, options: SettingsOptions = {}): SettingRow[] {
  const { names, values } = sentences({ settings: settingsMessages }, options).settings;
  type Value = readonly [text: string, label: string, value: string | boolean | undefined];
  const languages = (options.languages ?? [{ lang: "en", name: "English" }]).map(
    ({ lang, name }): Value => [lang, name, lang],
  );
  const named = (...texts: readonly (Figure | Look)[]): Value[] => texts.map((text) => [text, values[text], text]);
  const offOrOn: Value[] = [
    ["off", values.off, false],
    ["on", values.on, true],
  ];
  const rows: Record<SettingRow["name"], Value[]> = {
    lang: languages,
    "ui-lang": [["system", values.system, undefined], ...languages],
    figure: named(...FIGURES),
    hard: offOrOn,
    look: named("system", "light", "dark"),
    animation: offOrOn.toReversed(),
    "high-contrast": offOrOn,
    ascii: offOrOn,
    "screen-reader": offOrOn,
  };
  return (Object.keys(rows) as SettingRow["name"][]).map((name) => {
    const choices = rows[name].map(([text, label, value]) => ({ text, label, change: { [name]: value } }));
    const chosen = rows[name].findIndex(([, , value]) => value === settings[name]);
    return { name, ...names[name], choices, chosen: Math.max(0, chosen) };
  });
}

/**
 * A setting from its name and its value, as they were typed or stored, or what is wrong with them.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 * @example
 * readSetting("hard", "on"); // { change: { hard: true } }
 */
export function readSetting(
  name: string,
  value: unknown,
  options: SettingsOptions = {},
): { readonly change: PlayerSettings } | { readonly problem: string } {
  const says = sentences({ settings: settingsMessages }, options).settings;
  if (name === "player") {
    const player = typeof value === "string" ? value.trim() : "";
    const problem = playerProblem(player, options);
    return problem === undefined ? { change: { player } } : { problem };
  }
  const row = settingRows({}, options).find((each) => each.name === name);
  if (row === undefined) return { problem: says.notASetting(printable(name, 40), Object.keys(says.names)) };
  const typed = typeof value === "object" ? "" : String(value).trim().toLowerCase();
  const wanted = Object.hasOwn(SWITCH_WORDS, typed) ? SWITCH_WORDS[typed] : typed;
  // `pt` and `pt-PT` both find the one Portuguese that there is.
  const key = (text = ""): string | undefined => (name.endsWith("lang") ? text.split(/[-_]/)[0] : text);
  const choice = row.choices.find(({ text }) => key(text) === key(wanted));
  const texts = row.choices.map(({ text }) => text);
  return choice ? { change: choice.change } : { problem: says.notAValue(name, texts) };
}
