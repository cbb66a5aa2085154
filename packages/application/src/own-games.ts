// What a user gives as games of their own.
import { defineGame, type GameDefinition, type GameSpec, NoWordError } from "@wordgames/core";
import { bundledGame } from "./games.ts";
import { withChecks } from "./own-game-checks.ts";

/** Hears of a fault in the middle of play, for a front end that has no one place to catch it. */
export type OnFault = Parameters<typeof withChecks>[1];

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

function checkedGame(given: unknown, onFault?: OnFault): GameDefinition {
  if (typeof given !== "object" || given === null) {
    throw new TypeError(`A game is an object, such as defineGame takes or gives, and not of the type ${typeof given}.`);
  }
  // Only `defineGame` is likely to have filled in all three.
  const isDefined = "plays" in given && "spends" in given && "histogram" in given;
  const game = isDefined ? (given as GameDefinition) : defineGame(given as GameSpec<string>);
  if (bundledGame(game.name)) throw new RangeError(`A bundled game is called "${game.name}" already.`);
  return { ...withChecks(game, onFault), deal: dealingOf(game) };
}

/** Takes what `defineGame` takes or gives, or an array of those. Throws an Error that names the fault. */
export function checkedGames(exported: unknown, onFault?: OnFault): GameDefinition[] {
  const games = [exported].flat().map((each) => checkedGame(each, onFault));
  const twice = games.find(({ name }, at) => games.findIndex((other) => other.name === name) < at);
  if (twice) throw new RangeError(`Two games are called "${twice.name}".`);
  if (games.length === 0) throw new RangeError("The array has no games in it.");
  return games;
}
