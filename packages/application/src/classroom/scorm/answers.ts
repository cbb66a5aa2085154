// Each word of the test as one of a platform's interactions, which is what its reports call a question.
import type { GameRecord, WordOutcome } from "@wordgames/core";
import type { WordResult } from "@wordgames/core/report";
import { printable } from "@wordgames/core/words";
import { gridSizeOf, outcomesOf } from "../../game-words.ts";
import type { PupilList } from "../pupil/pupil.ts";
import { readValue, type ScormApi, succeeds } from "./api.ts";

const LONGEST_TEXT = 255;
const RESULTS: Readonly<Record<WordResult, string>> = { right: "correct", helped: "neutral", missed: "wrong" };

/** A character that is cut in half could not be sent. */
const fitted = (text: string): string =>
  printable(text)
    .slice(0, LONGEST_TEXT)
    .replace(/\p{Cs}/u, "");

/** An id may have only ASCII and no spaces, so the word's number in the list is what tells it from the others. */
function idOf({ entries }: PupilList, word: string): string {
  const plain = word.normalize("NFD").replaceAll(" ", "_").replace(/\W/g, "");
  return fitted(`${[...entries.keys()].indexOf(word) + 1}_${plain}`);
}

/** A grid's moves are single letters and squares, of all its words at once, so they would tell a teacher nothing. */
function typedFor({ word, found, misspellings = [] }: WordOutcome, { game }: GameRecord<string>): readonly string[] {
  return gridSizeOf(game.game) === undefined ? game.moves : [...misspellings, ...(found ? [word] : [])];
}

/** A platform need not have interactions, so nothing comes of a refusal. The next commit sends them. */
function addAnswer(api: ScormApi, list: PupilList, word: string, typed: readonly string[], mark: WordResult): void {
  const count = readValue(api, "cmi.interactions._count");
  if (count === undefined) return;
  const fields = {
    id: idOf(list, word),
    type: "fill-in",
    "correct_responses.0.pattern": fitted(list.entries.get(word)?.word ?? word),
    student_response: fitted(typed.join(", ")),
    result: RESULTS[mark],
  };
  for (const [name, value] of Object.entries(fields))
    succeeds(() => api.LMSSetValue(`cmi.interactions.${Number(count)}.${name}`, value));
}

/** An interaction for each of a finished game's words that has one of these marks. */
export function addAnswers(
  api: ScormApi,
  list: PupilList,
  record: GameRecord<string>,
  marks: ReadonlyMap<string, WordResult>,
): void {
  for (const outcome of record.result ? outcomesOf(record.result) : []) {
    const mark = marks.get(outcome.word);
    if (mark) addAnswer(api, list, outcome.word, typedFor(outcome, record), mark);
  }
}
