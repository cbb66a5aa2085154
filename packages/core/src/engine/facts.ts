import { languageOf } from "../words/language.ts";
import type { GameDefinition } from "./definition.ts";
import type { GameView } from "./game.ts";
import { isWholeWord } from "./letter-moves.ts";
import { type GameSections, textOf } from "./messages.ts";
import type { Fact } from "./shapes.ts";

/** What a series adds to the facts of a game. */
export interface SeriesFacts {
  readonly progress?: string;
  readonly best?: number;
}

export function factsOf(
  view: GameView<string>,
  game: GameDefinition,
  messages: GameSections,
  series: SeriesFacts,
): Fact[] {
  const { facts, noneTried } = messages.board;
  const labels = { ...facts, remaining: textOf(game, messages).allowance ?? facts.remaining };
  // Feedback that marks no letters finds none.
  const findsLetters = game.plays === "words" && !view.boards && typeof game.feedback === "string";
  const values: Record<Fact["id"], string | number | undefined | null | false> = {
    progress: series.progress,
    found: findsLetters && view.cells.map((cell) => cell ?? "_").join(" "),
    tried:
      game.plays === "letters" &&
      (view.guesses.filter((guess) => !isWholeWord(guess, languageOf(view))).join(" ") || noneTried),
    remaining: view.remaining,
    offer: view.status === "playing" && game.scoreOnOffer?.(view),
    best: game.scoreOnOffer && series.best,
  };
  return (Object.keys(values) as Fact["id"][]).flatMap((id) =>
    values[id] || values[id] === 0 ? { id, label: labels[id], value: String(values[id]) } : [],
  );
}
