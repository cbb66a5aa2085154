import type { Labelled } from "../words/sentences.ts";
import type { Figure, Look, SettingName } from "./player-settings.ts";

/** What a player can have remembered. */
export interface SettingsMessages {
  readonly names: Readonly<Record<SettingName, Labelled>>;
  readonly values: Readonly<Record<Figure | Look | "on" | "off", string>>;
  notASetting(name: string, names: readonly string[]): string;
  notAValue(name: string, values: readonly string[]): string;
}

export const settingsMessages: SettingsMessages = {
  names: {
    player: { label: "Player", summary: "Whose games these are" },
    lang: { label: "Words", summary: "The language of the words" },
    "ui-lang": { label: "Messages", summary: "The language of menus and messages" },
    figure: { label: "Figure", summary: "What wrong guesses draw" },
    hard: { label: "Hard mode", summary: "Letters that you find must be used again" },
    look: { label: "Look", summary: "Light or dark" },
    animation: { label: "Animation", summary: "Turn the tiles over one by one" },
    "high-contrast": { label: "High contrast", summary: "Blue and orange tiles, and no grey text" },
    ascii: { label: "ASCII only", summary: "Draw with plain characters" },
    "screen-reader": { label: "Screen reader", summary: "Sentences in place of drawings" },
  },
  values: {
    gallows: "Gallows",
    snowman: "Snowman",
    flower: "Flower",
    system: "Automatic",
    light: "Light",
    dark: "Dark",
    on: "On",
    off: "Off",
  },
  notASetting: (name, names) => `There is no setting "${name}". The settings are ${names.join(", ")}.`,
  notAValue: (name, values) => `The setting ${name} is one of: ${values.join(", ")}.`,
};
