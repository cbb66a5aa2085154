// What a player asks to play, whether by flags, a menu or an address.
import { bundledGames, type GameDefinition, gameText, type Words } from "@wordgames/core";
import type { GameChoices } from "@wordgames/core/menu";
import { parsePuzzleCode, type SharedPuzzle } from "@wordgames/core/sharing";
import { printable } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { UsageError } from "./errors.ts";
import { RULE_NAMES, RULES, type Rules, rulesOf } from "./rules.ts";

/** The player's own words. */
export interface OwnList {
  readonly words: Words;
  readonly lang?: string;
  readonly listName?: string;
}

/** Which words to use: a list of the player's own, or else the bundled words of a language. */
export interface WordChoice {
  readonly list?: OwnList;
  readonly lang?: string;
}

export interface PlayRequest extends GameChoices, Rules, WordChoice {
  readonly seed?: string;
  /** Deals only the words that are due. */
  readonly practise?: boolean;
  readonly secret?: string;
  /** A puzzle code. */
  readonly puzzle?: string;
  /** A date, or true for today. */
  readonly daily?: string | true;
  /** The words that count as guesses, in place of the bundled dictionary. */
  readonly dictionary?: readonly string[];
}

/** What practice plays when no game is named. */
export const PRACTICE: Pick<PlayRequest, "game" | "practise"> = { game: "spell", practise: true };

/** Throws a UsageError if there is no such game. */
export function requireGame({ texts }: Pick<App, "texts">, name: string): GameDefinition {
  const game = bundledGames.find((each) => each.name === name);
  if (game === undefined) throw new UsageError(texts.unknownGame(printable(name, 40)));
  return game;
}

/** Throws a UsageError if the game lacks one of the request's rules, or the rules do not go together. */
export function checkRules({ texts, messages }: App, request: PlayRequest, game: GameDefinition): void {
  const { title } = gameText(game, { messages });
  const isGiven = (name: keyof PlayRequest): boolean => (request[name] ?? false) !== false;
  for (const name of RULE_NAMES.filter(isGiven)) {
    const value = request[name];
    const isCount = typeof value !== "number" || (Number.isSafeInteger(value) && value >= 1);
    const isChoice = RULES[name].choices?.includes(String(value)) ?? true;
    const suitsGame = name === "anyLength" || rulesOf(game).includes(name);
    if (!isCount || !isChoice || !suitsGame || RULES[name].excludes.some(isGiven))
      throw new UsageError(texts.badRules(title));
  }
}

/** Whether to play in hard mode: as the request says, or else as the setting does in a game that has it. */
export function wantsHard({ prefers }: Pick<App, "prefers">, game: GameDefinition, asked?: boolean): boolean {
  return asked ?? (prefers?.hard === true && game.options.includes("hard"));
}

/** Throws a UsageError if the text is no puzzle code. */
export function requirePuzzle({ messages }: Pick<App, "messages">, code: string): SharedPuzzle<string> {
  const puzzle = parsePuzzleCode(code);
  if (puzzle === undefined) throw new UsageError(messages.sharing.notACode);
  return puzzle;
}

/** The request for the puzzle in some pasted text: a code, a link, or a whole shared result. */
export function pastedPuzzle(text: string): Pick<PlayRequest, "game" | "puzzle"> | undefined {
  for (const code of [text, ...text.split(/[\s/]/).reverse()]) {
    const game = parsePuzzleCode(code)?.game;
    if (game !== undefined) return { game, puzzle: code.replace(/\s/g, "") };
  }
  return undefined;
}
