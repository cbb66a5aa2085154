// What a player asks to play, whether by flags, a menu or an address.
import { type GameDefinition, gameText, type Words } from "@wordgames/core";
import type { GameChoices } from "@wordgames/core/menu";
import { parsePuzzleCode, type SharedPuzzle, unknownGameOf } from "@wordgames/core/sharing";
import { printable } from "@wordgames/core/words";
import type { App } from "./app.ts";
import { UsageError } from "./errors.ts";
import { findGame } from "./games.ts";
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
  /** A date, or true for today. With a `list` or a `theme`, the puzzle is drawn from that. */
  readonly daily?: string | true;
  /** If false, there are no hints, clues or giving up. */
  readonly commands?: boolean;
  /** The words that count as guesses, in place of the bundled dictionary. */
  readonly dictionary?: readonly string[];
}

/** What practice plays when no game is named. */
export const PRACTICE: Pick<PlayRequest, "game" | "practise"> = { game: "spell", practise: true };

/** Whether the words are a theme's or the player's own. */
export const isOfList = ({ list, theme }: PlayRequest): boolean => list !== undefined || theme !== undefined;

/** Throws a UsageError if there is no such game. */
export function requireGame(app: Pick<App, "texts" | "games">, name: string): GameDefinition {
  const game = findGame(app, name);
  if (game === undefined) throw new UsageError(app.texts.unknownGame(printable(name, 40)));
  return game;
}

/** Throws a UsageError if the game lacks one of the request's rules, or the rules do not go together. */
export function checkRules({ texts, messages }: App, request: PlayRequest, game: GameDefinition): void {
  const { title } = gameText(game, { messages });
  const given = isOfList(request)
    ? { ...request, daily: undefined, listDaily: request.daily }
    : { ...request, listDaily: undefined };
  const isGiven = (name: keyof typeof given): boolean => (given[name] ?? false) !== false;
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

type CodeReader = Pick<App, "messages" | "games">;

/** Throws a UsageError if the text is no puzzle code, or is that of a game which is not loaded. */
export function requirePuzzle(app: CodeReader, code: string): SharedPuzzle<string> {
  const puzzle = parsePuzzleCode(code, app);
  if (puzzle) return puzzle;
  const [unknown, says] = [unknownGameOf(code, app), app.messages.sharing];
  throw new UsageError((unknown && says.codeOfUnknownGame?.(unknown.name)) ?? says.notACode);
}

/**
 * The request for the puzzle in some pasted text: a code, a link, or a whole shared result. Throws a UsageError if it
 * is of a game that is not loaded.
 */
export function pastedPuzzle(app: CodeReader, text: string): Pick<PlayRequest, "game" | "puzzle"> | undefined {
  const parts = [text, ...text.split(/[\s/]/).reverse()];
  const code = parts.find((part) => parsePuzzleCode(part, app) ?? unknownGameOf(part, app));
  return code === undefined ? undefined : { game: requirePuzzle(app, code).game, puzzle: code.replace(/\s/g, "") };
}
