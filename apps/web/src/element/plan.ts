// From an element's properties to what it plays, and where it saves.
import { bundledGame, type PlayRequest, RULE_NAMES, RULES, rulesOf, UsageError } from "@wordgames/application";
import { hashOf } from "@wordgames/application/hash";
import { baseLanguage } from "@wordgames/application/locale";
import { checkedGames, type OnFault } from "@wordgames/application/own-games";
import { bundledGames, type GameDefinition, gameText, type WordEntry } from "@wordgames/core";
import { MAX_SPELLING_LIST } from "@wordgames/core/classroom";
import { isDay } from "@wordgames/core/daily";
import { FIGURES } from "@wordgames/core/menu";
import { printable } from "@wordgames/core/words";
import { attributeOf, type OptionName, takesNumber } from "./attributes.ts";
import type { ElementSentences } from "./sentences.ts";
import type { WordGameOptions } from "./word-game.d.ts";
import { entriesIn } from "./word-text.ts";

export interface Plan {
  readonly request: PlayRequest;
  /** The site's own game, if that is what is played. */
  readonly games: readonly GameDefinition[];
  readonly storageKey: string;
  /** Elements that share a storage key and differ in their words or rules each have a series of their own. */
  readonly place: string;
}

/** The attribute has the words themselves, and this looks like where to find them. */
const FILE = /^https?:|^\S+\.(txt|csv|json)$/;

const CHOICES: Partial<Record<OptionName, readonly string[]>> = {
  ...Object.fromEntries(RULE_NAMES.map((name) => [name, RULES[name].choices])),
  level: ["easy", "normal", "hard"],
  figure: FIGURES,
  look: ["light", "dark", "system"],
};

const EXCLUDES: Partial<Record<OptionName, readonly string[]>> = {
  ...Object.fromEntries(RULE_NAMES.map((name) => [name, RULES[name].excludes])),
  words: ["theme", "level"],
  theme: ["level"],
  seed: ["daily", "listDaily"],
};

export function badValue({ element }: ElementSentences, name: OptionName, value: unknown, wanted: string): UsageError {
  return new UsageError(element.badValue(`${attributeOf(name)}="${printable(String(value), 40)}"`, wanted));
}

function gameOf({ game }: WordGameOptions, says: ElementSentences, onFault: OnFault): GameDefinition {
  const names = bundledGames.map(({ name }) => name).join(", ");
  if (game === undefined) throw new UsageError(says.element.noGame(names));
  const found = typeof game === "string" ? bundledGame(game.toLowerCase()) : checkedGames(game, onFault)[0];
  if (found === undefined) throw badValue(says, "game", game, names);
  return found;
}

/** The same words are the same entries, whether they come from the attribute or from the property. */
function entriesOf(words: NonNullable<WordGameOptions["words"]>, says: ElementSentences): WordEntry[] {
  if (typeof words === "string" && FILE.test(words)) throw badValue(says, "words", words, '"otter heron stoat"');
  if (typeof words === "string") return entriesIn(words);
  if (!Array.isArray(words)) throw badValue(says, "words", words, "string, Array");
  return words.map((entry) => (typeof entry === "string" ? { word: entry } : entry));
}

function isLanguageTag(tag: string): boolean {
  try {
    return Intl.getCanonicalLocales(tag).length > 0;
  } catch {
    return false;
  }
}

/** What an attribute takes, if this value is not that. */
function wantedInPlaceOf(name: OptionName, value: unknown): string | false | undefined {
  if (takesNumber(name)) return !(Number.isSafeInteger(value) && Number(value) > 0) && "1, 2, 3…";
  if (name === "daily") return value !== true && !isDay(String(value)) && '"", YYYY-MM-DD';
  if (name === "lang") return !isLanguageTag(String(value)) && "en, es, pt-BR…";
  return !CHOICES[name]?.includes(String(value)) && CHOICES[name]?.join(", ");
}

/** The application refuses the same rules, but cannot say which attribute is at fault. */
function checkAttributes(given: WordGameOptions, game: GameDefinition, says: ElementSentences): void {
  const daily = given.words === undefined && given.theme === undefined ? "daily" : "listDaily";
  const present = Object.keys(given).map((name) => (name === "daily" ? daily : name));
  for (const name of Object.keys(given) as OptionName[]) {
    const wanted = wantedInPlaceOf(name, given[name]);
    if (wanted) throw badValue(says, name, given[name], wanted);
    if (name in RULES && !["anyLength", ...rulesOf(game)].includes(name))
      throw new UsageError(says.element.notOfGame(attributeOf(name), gameText(game, says).title));
    const other = EXCLUDES[name]?.find((each) => present.includes(each));
    if (other)
      throw new UsageError(says.element.notTogether(attributeOf(name), other === daily ? "daily" : attributeOf(other)));
  }
}

/** A streak goes by a list's name, or else by its words. An edit that leaves the daily puzzles as they are changes neither. */
function dailyKeyOf({ game, list, theme, lang }: PlayRequest, entries?: readonly WordEntry[]): string {
  const words = entries?.map(({ word }) => String(word).toLowerCase()).sort();
  return hashOf(JSON.stringify([game, baseLanguage(lang), theme?.toLowerCase() ?? list?.listName ?? words]));
}

/** Throws an error that names the attribute at fault. */
export function planOf(options: WordGameOptions, says: ElementSentences, onFault?: OnFault): Plan {
  const set = Object.entries(options).filter(([, value]) => (value ?? false) !== false);
  const given: WordGameOptions = Object.fromEntries(set.sort(([one], [other]) => (one < other ? -1 : 1)));
  const game = gameOf(given, says, onFault);
  checkAttributes(given, game, says);

  const { words, listName, daily, hard, noCommands, storageKey, game: _, uiLang, figure, look, ...choices } = given;
  const entries = words === undefined ? undefined : entriesOf(words, says);
  if (entries?.length === 0) throw new UsageError(says.element.noWords);
  const list = entries && { words: entries, lang: choices.lang, listName };
  const series = { ...choices, game: game.name, list };
  // Saved games are found by this text, so it never changes.
  const place = daily ? dailyKeyOf(series, entries) : hashOf(JSON.stringify([series, hard]));
  // In a short list each word is played at its own length, as it is in a daily puzzle.
  const playsAll = entries && entries.length <= MAX_SPELLING_LIST && !daily && choices.length === undefined;
  const anyLength = choices.anyLength ?? (playsAll || undefined);
  return {
    request: { ...series, anyLength, hard, daily: daily || undefined, commands: !noCommands },
    games: bundledGames.includes(game) ? [] : [game],
    storageKey: storageKey ?? place,
    place,
  };
}
