// Every rule that a player can choose, described once. The command line's flags, the setup screens and the web's
// addresses are all made from this.
import type { Directions, GameDefinition, GameRules } from "@wordgames/core";

export interface Rules extends GameRules {
  /** Deal only words of this length. */
  readonly length?: number;
  /** Whether each word is played at its own length, in a game that has a usual one. */
  readonly anyLength?: boolean;
  /** Whether the bundled dictionary checks the guesses at a list of the player's own. */
  readonly realWords?: boolean;
}

export type RuleName = keyof Rules;

export interface Rule {
  /** For a rule that takes a number, the numbers that a setup screen offers. */
  readonly numbers?: readonly number[];
  /** For a rule that takes one of some words, those words. A rule with neither is on or off. */
  readonly choices?: readonly string[];
  /** The parts of a request that cannot be given with it. */
  readonly excludes: readonly (RuleName | Source)[];
}

/** `daily` is the usual daily puzzle, and `listDaily` one from a theme or a list of the player's own. */
type Source = "secret" | "twoPlayers" | "puzzle" | "daily" | "listDaily";

/** With these, a person has chosen the secret. */
export const CHOSEN_SECRET: Source[] = ["secret", "twoPlayers", "puzzle"];
/** These deal one particular game, which comes with its own rules. */
export const FIXED_GAME: Source[] = ["puzzle", "daily"];

/** The usual one first. */
export const DIRECTIONS: readonly Directions[] = ["normal", "easy", "hard"];

export const RULES: Readonly<Record<RuleName, Rule>> = {
  maxWrongGuesses: { numbers: [3, 4, 5, 6, 8, 10, 12], excludes: FIXED_GAME },
  maxGuesses: { numbers: [4, 5, 6, 7, 8, 10, 12, 15], excludes: FIXED_GAME },
  evil: { excludes: [...CHOSEN_SECRET, "daily", "listDaily"] },
  fair: { excludes: [...CHOSEN_SECRET, "listDaily"] },
  hard: { excludes: ["puzzle"] },
  strict: { excludes: ["puzzle"] },
  dictation: { excludes: ["puzzle"] },
  directions: { choices: DIRECTIONS, excludes: FIXED_GAME },
  cluesOnly: { excludes: FIXED_GAME },
  realWords: { excludes: [...CHOSEN_SECRET, "daily"] },
  length: { numbers: [4, 5, 6, 7, 8, 9, 10], excludes: FIXED_GAME },
  anyLength: { excludes: [...FIXED_GAME, "length"] },
};

export const RULE_NAMES: readonly RuleName[] = Object.keys(RULES) as RuleName[];

/** The rules that a series takes, and that a dealt game keeps. Hard mode also has a setting, so it is not among them. */
export function gameRulesOf(rules: GameRules): GameRules {
  const { maxWrongGuesses, maxGuesses, evil, fair, strict, dictation, directions, cluesOnly } = rules;
  return { maxWrongGuesses, maxGuesses, evil, fair, strict, dictation, directions, cluesOnly };
}

/** The rules that a game has. */
export function rulesOf({ options, lengths, takesDictionary }: GameDefinition): RuleName[] {
  const rules: (RuleName | false)[] = [takesDictionary && "realWords", "length", !!lengths?.usual && "anyLength"];
  return [...options, ...rules.filter((rule) => rule !== false)];
}
