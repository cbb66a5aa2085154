// A pupil who plays the grids of a teacher's list.
import { restoreGame } from "@wordgames/core";
import { squareName } from "@wordgames/core/board";
import type { Wish } from "../src/classroom/pupil/plan.ts";
import { openRound } from "../src/classroom/pupil/round.ts";
import type { HostedSeries } from "../src/index.ts";
import type { Pupil } from "./pupil-support.ts";

export const WEEK =
  "February otter heron badger island rhythm necessary garden winter castle pencil orange bridge kitchen answer"
    .split(" ")
    .map((word, at) => ({ word, clue: `clue ${at + 1}` }));

export async function send(series: HostedSeries, line: string) {
  series.send(line);
  await series.settled();
}

/** The line that finds each word of the grid in play. */
export async function answersOf({ games }: Pupil): Promise<Map<string, string>> {
  const { entries } = restoreGame((await games.latest()).game).giveUp();
  return new Map(
    entries.map(({ word, id, squares }) => [word, id ? `${id} ${word}` : `${word} ${squareName(squares[0])}`]),
  );
}

interface Manner {
  readonly wish?: Wish;
  /** Words of a crossword that are checked. */
  readonly helped?: string[];
  /** What is written in a crossword in place of a word. */
  readonly wrong?: Record<string, string>;
  readonly left?: string[];
}

/** Plays a grid, and gives up if that does not finish it. */
export async function playGrid(pupil: Pupil, { wish = "go-on", helped = [], wrong = {}, left = [] }: Manner = {}) {
  const round = await openRound(pupil.app, pupil.list, pupil.games, wish);
  const { series } = round;
  const answers = await answersOf(pupil);
  const idOf = (word: string) => answers.get(word).split(" ")[0];
  for (const word of helped) {
    await send(series, answers.get(word));
    await send(series, `/check ${idOf(word)}`);
  }
  for (const [word, line] of answers)
    if (!left.includes(word) && !(word in wrong) && !series.getSnapshot().round.outcome) await send(series, line);
  for (const [word, typed] of Object.entries(wrong)) await send(series, `${idOf(word)} ${typed}`);
  if (!series.getSnapshot().round.outcome) series.dispatch({ type: "give-up" });
  await series.settled();
  return round;
}
