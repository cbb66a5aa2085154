// What makes one hand-out differ from another.
import type { Assignment } from "@wordgames/core/classroom";
import { hashOf } from "../hash.ts";

/** Six small letters and digits. */
const digest = (text: string): string => hashOf(text).replaceAll("-", "").padEnd(6, "0").slice(0, 6);

/**
 * The assignment with the id of its hand-out. `source` stands for the list that it was made from, and `sitting` counts
 * how often that was set as a new test. Other words or rules make another hand-out; a better clue, name or picture does
 * not, so the pupils who have played keep their marks.
 */
export function asHandOut(assignment: Assignment, source: string, sitting = 0): Assignment {
  const { game, words, length, hard, strict, dictation, realWords, directions = "normal", cluesOnly } = assignment;
  const rules = [hard, strict, dictation, realWords].map(Boolean);
  // Ids are in pupils' codes, so these rules add nothing to one while they are as usual.
  const gridRules = directions === "normal" && !cluesOnly ? [] : [directions, Boolean(cluesOnly)];
  const listed = words.map(({ word }) => word.toLowerCase()).sort();
  const test = JSON.stringify([sitting, game, length ?? 0, rules, listed, ...gridRules]);
  return { ...assignment, handOut: digest(source) + digest(test) };
}

/** Whether `asHandOut` made a hand-out from this source, with whatever words and rules. */
export function isFromSource(handOut: string, source: string): boolean {
  return handOut.startsWith(digest(source));
}
