import type { GameRules } from "../engine/definition.ts";
import { type GameSections, gameSections } from "../engine/messages.ts";
import { keepSuitable } from "../engine/suitability.ts";
import { gameNamed, type OwnGames } from "../games/catalogue.ts";
import { MAX_SPELLING_LIST, readWords, type Words } from "../lists/word-input.ts";
import type { Level, WordPack } from "../packs/word-pack.ts";
import { type LanguageOptions, languageOf } from "../words/language.ts";
import { type Labelled, type SentenceOptions, sentences } from "../words/sentences.ts";
import { type MenuMessages, menuMessages } from "./messages.ts";

/** What a player chooses before a game. */
export interface GameChoices extends Pick<GameRules, "evil" | "fair" | "hard"> {
  /** The game's name. */
  readonly game: string;
  /** Whether another player gives each secret. */
  readonly twoPlayers?: boolean;
  /** The name of one of the pack's themes. */
  readonly theme?: string;
  /** How common the words are, where there is no theme. */
  readonly level?: Level;
  /** Whether each word is played at its own length, in a game that has a usual one. */
  readonly anyLength?: boolean;
}

/** One answer to a question. */
export interface SetupChoice extends Labelled {
  /** What to spread over the choices so far. */
  readonly change: Partial<GameChoices>;
}

/** Something to choose before a game. */
export interface SetupQuestion {
  /** Which question this is. */
  readonly id: "mode" | "theme" | "level" | "length";
  /** Its name. */
  readonly label: string;
  /** The first is the usual one. */
  readonly choices: readonly SetupChoice[];
}

/** Options for `setupQuestions`. */
export interface SetupOptions extends OwnGames, SentenceOptions<GameSections & { menu: MenuMessages }> {
  /** The words to choose among. Without a pack, the player has brought a list. */
  readonly pack?: WordPack;
  /** Whether the player prefers hard mode, which then comes first where a game has it. */
  readonly prefersHard?: boolean;
}

/**
 * What can be chosen for a game, in order. An answer may settle a later question, so ask again after each.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 */
export function setupQuestions(chosen: GameChoices, options: SetupOptions = {}): SetupQuestion[] {
  const { pack, prefersHard } = options;
  const says = sentences({ ...gameSections, menu: menuMessages }, options).menu;
  const game = gameNamed(chosen.game, options);
  const variations = (["fair", "hard", "evil"] as const).filter((name) => game.options.includes(name));
  const hardFirst = prefersHard && variations.includes("hard");
  const modes: SetupChoice[] = [
    { ...says.modes.classic, change: hardFirst ? { hard: false } : {} },
    ...variations.map((name) => ({ ...says.modes[name], change: { [name]: true } })),
    ...(pack && !game.wholeList ? [{ ...says.modes.twoPlayers, change: { twoPlayers: true } }] : []),
  ];
  if (hardFirst) modes.sort((a, b) => Number(b.change.hard ?? false) - Number(a.change.hard ?? false));
  const ask = (id: SetupQuestion["id"], choices: SetupChoice[]): SetupQuestion => ({
    id,
    label: says.questions[id],
    choices,
  });
  if (pack === undefined || chosen.twoPlayers) return [ask("mode", modes)];

  const themes = pack.themes().map(({ name, title, words }) => ({
    label: title,
    summary: says.themeSummary(words.length),
    change: { theme: name },
  }));
  const levels = [
    { ...says.levels.normal, change: {} },
    ...pack.levels.filter((level) => level !== "normal").map((level) => ({ ...says.levels[level], change: { level } })),
  ];
  const questions = [ask("mode", modes), ask("theme", [{ ...says.anyTheme, change: {} }, ...themes])];
  const theme = pack.themes().find(({ name }) => name === chosen.theme);
  const last = theme ? lengthQuestion(chosen.game, theme.words, { ...options, lang: pack.lang }) : ask("level", levels);
  return last ? [...questions, last] : questions;
}

/**
 * Whether to play each word of a list at its own length, if a game with a usual length would leave some out.
 * Ask it before the series begins, unless the player has asked for a length.
 * @deprecated Only the wordgames apps need it. It will keep working, but gains nothing new.
 */
export function lengthQuestion(
  name: string,
  words: Words,
  options: OwnGames & SentenceOptions<GameSections & { menu: MenuMessages }> & LanguageOptions = {},
): SetupQuestion | undefined {
  const game = gameNamed(name, options);
  const says = sentences({ ...gameSections, menu: menuMessages }, options).menu;
  const language = languageOf(options);
  const length = game.lengths?.usual;
  if (length === undefined) return undefined;
  const listed = readWords(words, language).words;
  // A long list has words enough of every length.
  if (listed.length > MAX_SPELLING_LIST) return undefined;
  const usual = keepSuitable(listed, game, { ...language.rules, length }).length;
  const any = keepSuitable(listed, game, language.rules).length;
  if (any === usual) return undefined;
  const choices = [
    ...(usual > 0 ? [{ ...says.usualLength(length, usual, listed.length), change: { anyLength: false } }] : []),
    { ...says.anyLength(any, listed.length), change: { anyLength: true } },
  ];
  return { id: "length", label: says.questions.length, choices };
}
