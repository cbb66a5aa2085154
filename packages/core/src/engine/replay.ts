import { languageOf } from "../words/language.ts";
import type { GameContext, GameDefinition } from "./definition.ts";
import type { Game, GameJson, GameSetup } from "./game.ts";
import { isWholeWord } from "./letter-moves.ts";

export function secretOf(setup: GameSetup): string {
  if (setup.secret === undefined) throw new RangeError("The setup has no secret.");
  return setup.secret;
}

/** A game after its moves. Throws a RangeError if the setup or the moves are impossible. */
export function replay<Name extends string>(
  definition: GameDefinition<Name>,
  { setup, moves, quit }: Pick<GameJson, "setup" | "moves" | "quit">,
  { messages, isWord }: GameContext = {},
): Game<Name> {
  // The moves were checked when they were made, so words are looked up only after them: a list may have been edited since.
  let isReplayed = false;
  const context = { messages, isWord: (text: string) => isReplayed && isWord?.(text) === true };
  const { dictionary, ...rest } = { syllableKeys: false, ...setup, ...context };
  const unchecked = definition.start(rest);
  const game = dictionary && !unchecked.setDictionary ? definition.start({ ...rest, dictionary }) : unchecked;
  const language = languageOf(setup);
  for (const [turn, move] of moves.entries()) {
    const result = game.solve && isWholeWord(move, language) ? game.solve(move) : game.guess(move);
    if (!result.ok) throw new RangeError(`Move ${turn + 1} cannot be played. ${result.message}`);
  }
  isReplayed = true;
  if (dictionary) game.setDictionary?.(dictionary);
  if (quit && game.giveUp().status !== "quit") throw new RangeError("It was given up after it had ended.");
  return game;
}

/** The values of a game's own setup fields, in the order in which codes hold them. */
export function ownValues({ setupFields = {} }: GameDefinition, setup: GameSetup): unknown[] {
  return Object.keys(setupFields).map((field) => setup[field as keyof GameSetup]);
}

/** The setup fields that `ownValues` came from. */
export function ownFields({ setupFields = {} }: GameDefinition, values: readonly unknown[]): object {
  return Object.fromEntries(Object.keys(setupFields).map((field, at) => [field, values[at]]));
}
