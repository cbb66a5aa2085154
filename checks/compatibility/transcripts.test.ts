// `wordgames --json` still says what each release said. The transcripts were recorded from builds of the releases.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fromRoot, TEXT_BIN } from "../support/wordgames.ts";
import { playSession } from "./transcripts.mjs";

/** The fields that may hold a sentence, which a later release is free to reword. */
const SENTENCES = new Set(["message", "reason", "notes", "comments", "summary"]);
/** Spell's question is the list's own clue, but for this sentence. */
const QUESTION_WITHOUT_CLUE = "The word that you were shown";

/** Results that a release got wrong, each as it was recorded and as it is now. */
const CORRECTIONS = [
  // This move was made after the clue had been shown, so it has no luck.
  ['"after":1,"coach":"e","skill":100,"luck":50}', '"after":1,"coach":"e","skill":100,"luck":null}'],
];

const corrected = (text: string) => CORRECTIONS.reduce((sofar, [wrong, right]) => sofar.replace(wrong, right), text);

/** What a program may rely on in a recorded value: all but sentences, random ids and times. */
function promised(value: unknown, field = "") {
  if (Array.isArray(value)) return value.map((item) => promised(item, field));
  if (value === null) return value;
  if (typeof value === "object") {
    return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, promised(item, name)]));
  }
  const isSentence = (SENTENCES.has(field) && /\s/.test(String(value))) || value === QUESTION_WITHOUT_CLUE;
  if (isSentence || field === "id") return expect.stringMatching(/\S/);
  return field === "seconds" ? expect.any(Number) : value;
}

describe.each([
  ["fc055ea", "transcripts.jsonl"],
  ["faf524d", "second/transcripts.jsonl"],
])("release %s", { tags: "slow" }, (_, file) => {
  const recorded = corrected(readFileSync(fromRoot(`checks/compatibility/fixtures/${file}`), "utf8"))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const sessions = new Set<string>(recorded.map(({ session }) => session));

  test.each([...sessions])("the JSON lines of %s have at least their released fields", (session) => {
    const runs = recorded.filter((run) => run.session === session);
    const played = playSession(
      TEXT_BIN,
      runs.map(({ run }) => run),
    );
    expect(played.map((run) => ({ session, ...run }))).toMatchObject(promised(runs));
  });
});
