// What a user gives as games of their own, checked so that a fault is named where it lies.
import { defineGame, type Game, type GameDefinition, type GameSpec, NoWordError } from "@wordgames/core";
import { GameFault } from "./errors.ts";
import { findGame } from "./games.ts";

const METHODS = ["guess", "giveUp", "view", "getSecret", "toJSON"] as const;

const isText = (value: unknown): boolean => typeof value === "string";
const isAllowance = (value: unknown): boolean => value === null || Number.isInteger(value);
const VIEW_FIELDS = {
  status: isText,
  length: Number.isInteger,
  display: isText,
  cells: Array.isArray,
  allowed: isAllowance,
  remaining: isAllowance,
  guesses: Array.isArray,
  clues: Array.isArray,
} as const;

/** Without this, a missing part would fail later and far away, perhaps only when a saved game is opened. */
function checkStarted({ name, rules }: GameDefinition, game: Game<string>): Game<string> {
  const method = METHODS.find((each) => typeof game?.[each] !== "function");
  if (method) throw new TypeError(`The start of "${name}" gives a game that has no method ${method}().`);
  const view: Record<string, unknown> = { ...game.view() };
  const [field] = Object.entries(VIEW_FIELDS).find(([each, isRight]) => !isRight(view[each])) ?? [];
  if (field) throw new TypeError(`In the view of "${name}", the field ${field} is missing or wrong.`);
  if (!Array.isArray(rules(game.view()))) throw new TypeError(`The rules of "${name}" must give an array of lines.`);
  const json = game.toJSON();
  if (json?.version === 1 && json.game === name && json.setup && Array.isArray(json.moves)) return game;
  throw new TypeError(`The toJSON() of "${name}" must give { version: 1, game: "${name}", setup, moves }.`);
}

/** A RangeError is no fault: it refuses a setup, such as that of a damaged code. */
function startOf(game: GameDefinition): GameDefinition["start"] {
  return (setup) => {
    try {
      return checkStarted(game, game.start(setup));
    } catch (error) {
      throw error instanceof RangeError ? error : new GameFault(game.name, error);
    }
  };
}

/** A module may have another copy of the library, or none, so any RangeError stands for its `NoWordError`. */
function dealingOf({ deal }: GameDefinition): GameDefinition["deal"] {
  return (
    deal &&
    ((dealing) => {
      try {
        return deal(dealing);
      } catch (error) {
        throw error instanceof RangeError ? new NoWordError(error.message) : error;
      }
    })
  );
}

function checkedGame(given: unknown): GameDefinition {
  if (typeof given !== "object" || given === null) {
    throw new TypeError(`A game is an object, such as defineGame takes or gives, and not of the type ${typeof given}.`);
  }
  // Only `defineGame` is likely to have filled in all three.
  const isDefined = "plays" in given && "spends" in given && "histogram" in given;
  const game = isDefined ? (given as GameDefinition) : defineGame(given as GameSpec<string>);
  if (findGame({}, game.name)) throw new RangeError(`A bundled game is called "${game.name}" already.`);
  return { ...game, deal: dealingOf(game), start: startOf(game) };
}

/** Takes what `defineGame` takes or gives, or an array of those. Throws an Error that names the fault. */
export function checkedGames(exported: unknown): GameDefinition[] {
  const games = [exported].flat().map(checkedGame);
  const twice = games.find(({ name }, at) => games.findIndex((other) => other.name === name) < at);
  if (twice) throw new RangeError(`Two games are called "${twice.name}".`);
  if (games.length === 0) throw new RangeError("The array has no games in it.");
  return games;
}
