import { languageOf } from "../words/language.ts";
import type { SentenceOptions } from "../words/sentences.ts";
import type { GameDefinition } from "./definition.ts";
import type { Game, GameJson, GameSetup } from "./game.ts";
import { isWholeWord } from "./letter-moves.ts";
import type { GameSections } from "./messages.ts";

export function secretOf(setup: GameSetup): string {
  if (setup.secret === undefined) throw new RangeError("The setup has no secret.");
  return setup.secret;
}

/** A game after its moves. Throws a RangeError if the setup or the moves are impossible. */
export function replay<Name extends string>(
  definition: GameDefinition<Name>,
  { setup, moves, quit }: Pick<GameJson, "setup" | "moves" | "quit">,
  { messages }: SentenceOptions<GameSections> = {},
): Game<Name> {
  const { dictionary, ...rest } = { syllableKeys: false, ...setup, messages };
  // The moves were checked when they were made, and a dictionary edited since then must not undo them.
  const unchecked = definition.start(rest);
  const game = dictionary && !unchecked.setDictionary ? definition.start({ ...rest, dictionary }) : unchecked;
  const language = languageOf(setup);
  for (const [turn, move] of moves.entries()) {
    const result = game.solve && isWholeWord(move, language) ? game.solve(move) : game.guess(move);
    if (!result.ok) throw new RangeError(`Move ${turn + 1} cannot be played. ${result.message}`);
  }
  if (dictionary) game.setDictionary?.(dictionary);
  if (quit && game.giveUp().status !== "quit") throw new RangeError("It was given up after it had ended.");
  return game;
}
