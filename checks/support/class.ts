import { gameNamed, Series } from "@wordgames/core";
import { resultCode } from "@wordgames/core/classroom";

/** The records of a pupil who spells a list, and gets the `missed` words wrong twice. */
export function spelled(
  player: string,
  words: string[],
  { games = words.length, missed = [], listName = "Week 3", hour = 12 } = {},
) {
  const records = [];
  const keeper = {
    now: () => new Date(Date.UTC(2026, 2, 2, hour, 0, records.length)),
    save: (record) => void records.push(record),
  };
  const series = new Series({ game: gameNamed("spell"), words, player, listName, seed: 1, keeper });
  for (let game = 0; game < games; game++) {
    const word = series.getDictation();
    for (const line of missed.includes(word) ? [`${word}e`, word.slice(1), "y"] : [word, "y"]) series.send(line);
  }
  return records;
}

export const spelledCode = (...given: Parameters<typeof spelled>) => resultCode(spelled(...given));
