// The element's attributes, and the property that each stands for.
import { RULE_NAMES, RULES } from "@wordgames/application";
import type { WordGameOptions } from "./word-game.d.ts";

export type OptionName = keyof WordGameOptions;

const SWITCHES: readonly OptionName[] = [
  ...RULE_NAMES.filter((name) => !RULES[name].numbers && !RULES[name].choices),
  "noCommands",
];

export const OPTION_NAMES: readonly OptionName[] = [
  ...(["game", "words", "listName", "theme", "level", "lang", "uiLang", "daily", "seed", "storageKey"] as const),
  ...RULE_NAMES,
  "noCommands",
  "figure",
  "look",
];

export const attributeOf = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

export const takesNumber = (name: OptionName): boolean =>
  RULE_NAMES.some((each) => each === name && RULES[each].numbers);

/** The value of a property, from its attribute's text. Nothing is checked here, so that a wrong value can be named. */
export function propertyFrom(name: OptionName, text: string | null): string | number | boolean | undefined {
  // Templates often write a value that is true or false as text.
  if (SWITCHES.includes(name)) return text !== null && text !== "false";
  if (name === "daily") return text === null || text === "false" ? false : /^(daily|true|)$/.test(text) || text;
  if (text === null) return undefined;
  if (takesNumber(name) && /^\s*\d+\s*$/.test(text)) return Number(text);
  // An empty list is a mistake, and must not bring the bundled words.
  return text === "" && name !== "words" ? undefined : text;
}
